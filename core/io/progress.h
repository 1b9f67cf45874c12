#pragma once

#include <exception>
#include <functional>

namespace silt {

/// Thrown to stop a long job that the user has cancelled.
class Cancelled : public std::exception
{
};

/// Reports how far a long job has got, from 0 to 1. Reporting may throw `Cancelled`, so a job
/// reports only where it can stop without harm.
class Progress
{
public:
    Progress() = default;

    explicit Progress(std::function<void(double)> listener)
        : m_listener(std::move(listener))
    {
    }

    void report(double share) const
    {
        if (m_listener)
            m_listener(share);
    }

    /// Returns the progress of one step, whose 0 to 1 maps to the range `from` to `to` of this job.
    Progress part(double from, double to) const
    {
        return Progress(
            [whole = *this, from, to](double share) { whole.report(from + (to - from) * share); });
    }

private:
    std::function<void(double)> m_listener;
};

} // namespace silt
