#include "cli/watching.hpp"

#include "cli/console.hpp"

namespace rampkit {

void watch_inputs(std::vector<std::string> inputs, const std::function<void(InputWatch&)>& round) {
    InputWatch watch(std::move(inputs));
    round(watch);
    print_line("watching for changes; Ctrl-C stops");
    finish_output();
    while (watch.wait()) {
        if (const auto error = attempt([&] { round(watch); }))
            print_error(*error);
        finish_output();
    }
}

} // namespace rampkit
