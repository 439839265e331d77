#pragma once

#include <cstddef>
#include <functional>

namespace rampkit {

/// Holds for the rest of the process. The default is one thread per core.
void set_thread_count(int count);

/// Calls `work(first, end)` on ranges that cover 0..count. A job of at most `grain` items stays
/// on this thread and never starts the pool. If ranges throw, the lowest one's error wins, so
/// that messages do not depend on the number of threads.
void parallel_ranges(size_t count, size_t grain, const std::function<void(size_t, size_t)>& work);

/// Calls `work(i)` for each i below `count`.
void parallel_each(size_t count, const std::function<void(size_t)>& work);

/// Calls `work(first, end)` on bands of rows that are worth a task at this width.
void parallel_rows(int height, int width, const std::function<void(int, int)>& work);

} // namespace rampkit
