#pragma once

#include "editor/document/stroke.h"
#include "editor/play/controller.h"
#include "editor/play/play_keys.h"
#include "editor/play/trail.h"

namespace silt {
class Canvas;
}

namespace silt::cells {

/// Steers the player of a document's own run from the canvas, and keeps it in view. Only the first
/// key of each control counts, so that the editor keeps most of its own.
class CanvasPilot : public QObject
{
    Q_OBJECT

public:
    /// It must not outlive the document's time in front.
    CanvasPilot(Canvas &canvas, Document &document, const PlayKeys &keys);

    /// Returns which keys steer, or nothing while none do.
    QString hint() const;

Q_SIGNALS:
    void hintChanged();
    /// Emitted at the first key of each run, with a trail that then grows.
    void trailBegan(const std::shared_ptr<const silt::cells::Trail> &trail);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    const CellSnapshot *world() const;
    std::optional<Button> buttonFor(const QKeyEvent &key) const;
    void apply(const EditPointer &edit);
    void refresh();
    void keepInView(Point place);

    Canvas &m_canvas;
    Document &m_document;
    const PlayKeys &m_keys;
    Controller m_controller;
    bool m_isSteering = false;
    std::optional<Stroke> m_stroke;
    std::int64_t m_historyChanges = 0; ///< the document's count after the stroke's last edit
    std::shared_ptr<Trail> m_trail;
    std::optional<Point> m_place;
};

} // namespace silt::cells
