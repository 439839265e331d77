#include "base/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace rampkit {
namespace {

int requested_threads = 0;

tbb::task_arena& shared_arena() {
    // Never destroyed: waiting for the workers to stop would only delay the exit.
    static tbb::task_arena* const arena = [] {
        if (requested_threads == 0)
            return new tbb::task_arena();
        [[maybe_unused]] static const auto* const allowance = new tbb::global_control(
            tbb::global_control::max_allowed_parallelism, static_cast<size_t>(requested_threads));
        return new tbb::task_arena(requested_threads);
    }();
    return *arena;
}

} // namespace

void set_thread_count(int count) {
    requested_threads = count;
}

void parallel_ranges(size_t count, size_t grain, const std::function<void(size_t, size_t)>& work) {
    if (count <= grain || requested_threads == 1) {
        for (size_t first = 0; first < count; first += grain)
            work(first, std::min(first + grain, count));
        return;
    }
    std::mutex failure_mutex;
    std::exception_ptr failure;
    std::atomic<size_t> failed_at{count};
    const auto run_range = [&](size_t first) {
        try {
            if (first < failed_at)
                work(first, std::min(first + grain, count));
        } catch (...) {
            const std::scoped_lock lock(failure_mutex);
            if (first < failed_at) {
                failed_at = first;
                failure = std::current_exception();
            }
        }
    };
    // Isolated, so that a thread which waits here does not start on another file meanwhile.
    shared_arena().execute([&] {
        tbb::this_task_arena::isolate(
            [&] { tbb::parallel_for(size_t{0}, count, grain, run_range); });
    });
    if (failure)
        std::rethrow_exception(failure);
}

void parallel_each(size_t count, const std::function<void(size_t)>& work) {
    parallel_ranges(count, 1, [&](size_t index, size_t) { work(index); });
}

void parallel_rows(int height, int width, const std::function<void(int, int)>& work) {
    constexpr int texels_per_task = 1 << 15;
    const int rows_per_task = std::max(1, texels_per_task / std::max(width, 1));
    parallel_ranges(
        static_cast<size_t>(height), static_cast<size_t>(rows_per_task),
        [&](size_t first, size_t end) { work(static_cast<int>(first), static_cast<int>(end)); });
}

} // namespace rampkit
