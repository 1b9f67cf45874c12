#pragma once

#include "editor/document/document.h"

namespace silt {

/// A series of edits that undo as one step, for as long as this object lives. They go to the run if
/// there is one, and otherwise to the current layer.
///
/// If a run starts or stops meanwhile, what follows is a step of its own. After an undo, or any
/// other command, the rest of the stroke is ignored.
class Stroke
{
public:
    Stroke(Document &document, QString text);
    ~Stroke();
    Q_DISABLE_COPY_MOVE(Stroke)

    void apply(const EditPointer &edit);
    /// In a run, applies an edit after every tick until the stroke ends or holds another.
    void hold(const EditPointer &edit);
    void holdAll(const std::vector<EditPointer> &edits);

    /// Undoes what it has done since it began, or since the run last started or stopped.
    void cancel();

private:
    bool isInterrupted() const;
    bool isLive() const;
    void applyToRun(const EditPointer &edit);
    void applyToLayer(const EditPointer &edit);

    Document &m_document;
    QString m_text;
    std::int64_t m_historyChanges; ///< the document's count after this stroke's last edit
    bool m_hasStep = false;
    RunPointer m_run; ///< the run in whose take the stroke is open
    std::shared_ptr<const void> m_identity = std::make_shared<char>();
};

/// Returns what hides or locks the current layer, if anything does.
std::optional<QString> obstacleToMoving(const Draft &draft);
/// Returns why the current layer cannot be painted, or nothing if it can.
std::optional<QString> obstacleToPainting(const Draft &draft);

/// Empties the live world if there is one, and otherwise the current layer.
void clear(Document &document);

} // namespace silt
