# Writes OUTPUT, a source file that holds FILES under their paths from ROOT.
set(entries "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${path})
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

std::span<const rampkit::EmbeddedFile> rampkit::embedded_files() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
