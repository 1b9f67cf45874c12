#pragma once

#include "editor/view/kind_editor.h"

namespace silt {

/// The one open document, and the editors of all kinds.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Starts with an empty scene.
    Workspace();

    Document &document() const { return *m_document; }
    /// Of the open document's kind.
    KindEditor &editor() const;

    void open(std::unique_ptr<Document> document);

    /// Calls `attach(document)` now, and whenever another is opened. The one before is still alive
    /// during that call.
    template<typename Attach>
    void follow(QObject *follower, const Attach &attach)
    {
        connect(this, &Workspace::opened, follower, [this, attach] { attach(document()); });
        attach(document());
    }

Q_SIGNALS:
    void opened();

private:
    std::vector<std::unique_ptr<KindEditor>> m_editors;
    std::unique_ptr<Document> m_document;
};

} // namespace silt
