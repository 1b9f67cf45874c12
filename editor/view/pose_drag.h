#pragma once

#include "editor/document/document.h"
#include "editor/view/gizmo.h"
#include "editor/view/tool.h"

#include <variant>

namespace silt {

/// Follows the pointer while it moves something in three dimensions, as one undo step.
class PoseDrag
{
public:
    /// The pointer holds either a gizmo handle or a point of the object, which then moves level.
    using Hold = std::variant<Gizmo::Handle, glm::vec3>;

    PoseDrag(Document &document, const Gizmo &gizmo, const Hold &hold, QPoint pixel);

    std::optional<Gizmo::Handle> handle() const;

    /// Calls `apply(change, subject)` with all that the drag adds to the pose, in the perspective's
    /// units. After any other command it does nothing more.
    void follow(const Tool::Pointer &pointer, const Ray &ray,
                const std::function<void(const Pose &, const QString &)> &apply);
    /// Undoes the drag's step.
    void cancel();

private:
    Document &m_document;
    Gizmo m_gizmo;
    Hold m_hold;
    QPoint m_pixel;
    Pose m_change;
    // These hold `historyChanges()` from before the drag and from after its latest change.
    std::int64_t m_firstChanges;
    std::int64_t m_lastChanges;
};

} // namespace silt
