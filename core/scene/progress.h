#pragma once

#include <exception>
#include <functional>

namespace silt {

/// Thrown through a long job that the user has given up on.
class Cancelled : public std::exception
{
};

/// Tells whoever waits how far a long job is, from 0 to 1. Reporting may throw `Cancelled`, so a
/// job reports only where it can stop without harm.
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

    /// For a step that takes the whole from one share to another.
    Progress part(double from, double to) const
    {
        return Progress(
            [whole = *this, from, to](double share) { whole.report(from + (to - from) * share); });
    }

private:
    std::function<void(double)> m_listener;
};

} // namespace silt
