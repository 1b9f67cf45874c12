#pragma once

#include "editor/clouds/cloud_tool_context.h"
#include "editor/clouds/sprites/animator.h"

#include <QTimer>

class QPainter;

namespace silt::clouds {

/// Shows the world through the sprite's camera, in the pixels and colours that it is exported in.
class SpriteView : public QObject
{
    Q_OBJECT

public:
    explicit SpriteView(CloudToolContext &context);

    /// Starts afresh. Call this when another scene comes to the front.
    void reset();
    /// This is false while the view is off, and until the sprite's frame is first known.
    bool isShown() const { return m_grid.has_value(); }
    /// Returns the view in which things lie where they are in the enlarged sprite.
    std::optional<Perspective> perspectiveIn(Size viewport) const;
    void draw(const Drawing &drawing, const Appearance &appearance, Size viewport,
              QPainter &painter) const;

Q_SIGNALS:
    void changed();

private:
    void update();

    CloudToolContext &m_context;
    Animator m_animator;
    QTimer m_delay;
    std::optional<PixelGrid> m_grid;
};

} // namespace silt::clouds
