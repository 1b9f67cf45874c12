#pragma once

#include "core/base/step_options.h"

#include <functional>
#include <memory>

namespace silt {

/// A team of threads for parallel loops. The calling thread is one of them.
class Workers
{
public:
    explicit Workers(int threads = StepOptions::everyCore);
    Workers(Workers &&) noexcept;
    ~Workers();

    int threadCount() const;

    /// Calls `work` once for each index below `count`, in any order, and waits for all of them.
    void forEach(int count, const std::function<void(int)> &work) const;

private:
    struct Team;

    std::unique_ptr<Team> m_team;
};

} // namespace silt
