#include "cli/artwork.hpp"

namespace rampkit::test {

TEST_CASE("any file name stays text in every format") {
    const Artwork art;
    art.add("ramps/\"a' <b>&%41,\u00E9:\n::error\x01.png", grey_ramp(), repeating);
    art.add("ramps/z\xFF.png", grey_ramp(), repeating);
    art.write("read.py", R"(import base64, html.parser, io, json, subprocess, urllib.parse
import xml.etree.ElementTree
from PIL import Image
name = "ramps/\"a' <b>&%41,\u00E9:\n::error\x01.png"
def report(form):
    done = subprocess.run(["rampkit", "check", "--format", form, "--report", "a.html"], capture_output=True)
    assert done.returncode == 1, done
    return done.stdout
assert json.loads(report("json"))["findings"][0]["path"] == name
place = json.loads(report("sarif"))["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
assert urllib.parse.unquote(place["artifactLocation"]["uri"]) == name + ".meta"
assert place["region"]["startLine"] == 12
suite = xml.etree.ElementTree.fromstring(report("junit"))[0]
assert suite.get("failures") == "2" and suite[0].get("name") == name.replace("\x01", "\ufffd")
lines = report("github").split(b"\n")
assert len(lines) == 4 and "%2541%2C\u00E9%3A%0A%3A%3Aerror".encode() in lines[0], lines
assert report("text").count(b"\n") == 5
class Page(html.parser.HTMLParser):
    text, balls = "", []
    def handle_data(self, data): self.text += data
    def handle_starttag(self, tag, attributes):
        if tag == "img":
            data = base64.b64decode(dict(attributes)["src"].split(",")[1], validate=True)
            self.balls.append(Image.open(io.BytesIO(data)).tobytes())
page = Page()
page.feed(open("a.html", encoding="utf-8").read())
assert name.replace("\x01", "\ufffd") in page.text
assert len(page.balls) == 4 and page.balls[0] != page.balls[1]
)");
    art.must("/usr/bin/python3 read.py");
}

} // namespace rampkit::test
