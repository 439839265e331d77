#include "base/embedded.hpp"
#include "base/escape.hpp"
#include "report/findings/findings.hpp"

namespace rampkit {
namespace {

std::string ball_figure(const std::string& png, std::string_view caption) {
    if (png.empty())
        return {};
    return fmt::format(R"(<figure><img alt="the ball {0}" src="data:image/png;base64,{1}">)"
                       "<figcaption>{0}</figcaption></figure>\n",
                       caption, base64(png));
}

std::string finding_article(const Finding& finding) {
    const std::string path = path_text(finding.path);
    std::string article =
        fmt::format("<article class=\"{0}\">\n<div><b>{0}</b> "
                    "{1}{2}<h2>{3}</h2><p>{4}</p><code>{5}</code></div>\n",
                    name_of(severity_names, finding.severity), finding.rule,
                    finding.fixable ? " <code>--fix mends this</code>" : "", markup_escaped(path),
                    markup_escaped(finding.message),
                    finding.has_own_place() ? markup_escaped(finding.place.text()) : "");
    if (finding.illustration)
        article += ball_figure(finding.illustration->intended, "as intended") +
                   ball_figure(finding.illustration->actual,
                               finding.illustration->is_imported ? "as imported" : "as it is");
    return article + "</article>\n";
}

} // namespace

std::string findings_html(const CheckResult& result) {
    std::string articles;
    for (const Named<Severity>& level : severity_names)
        for (const Finding& finding : result.findings)
            if (finding.severity == level.value)
                articles += finding_article(finding);
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rampkit check</title>
<style>
{}</style>
<header><h1>rampkit check</h1><p>{}</p></header>
{}</html>
)",
                       embedded_file("src/report/findings/assets/style.css"),
                       markup_escaped(check_summary(result)), articles);
}

} // namespace rampkit
