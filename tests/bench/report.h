#pragma once

#include <QElapsedTimer>
#include <QString>
#include <algorithm>
#include <iostream>
#include <malloc.h>
#include <vector>

namespace silt::test {

inline void report(const QString &what, double value, const char *unit)
{
    std::cout << QString("%1%2 %3\n").arg(what, -58).arg(value, 8, 'f', 1).arg(unit).toStdString()
              << std::flush;
}

inline void reportTimes(const QString &what, std::vector<double> times)
{
    std::ranges::sort(times);
    report(what + ", median", times[times.size() / 2], "ms");
    report(what + ", worst", times.back(), "ms");
}

inline double millisecondsOn(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The best of some tries.
inline double minMilliseconds(int tries, const std::function<void()> &work)
{
    double best = std::numeric_limits<double>::max();
    for (; tries > 0; --tries) {
        QElapsedTimer clock;
        clock.start();
        work();
        best = std::min(best, millisecondsOn(clock));
    }
    return best;
}

inline double megabytesAllocated()
{
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

} // namespace silt::test
