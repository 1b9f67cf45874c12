#pragma once

#include "editor/view/kind_editor.h"

namespace silt {

/// The open documents, of which one is in front, and the editors of all kinds.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Starts with an empty scene.
    Workspace();

    /// The one in front. There always is one.
    Document &document() const { return *m_front; }
    const std::vector<std::unique_ptr<Document>> &documents() const { return m_documents; }
    /// Null if that file is not open.
    Document *documentOf(const QString &path) const;
    /// For the next new scene.
    QString unusedTitle() const;
    /// Of the kind of the document in front.
    KindEditor &editor() const { return editorOf(*m_front->design().kind); }
    KindEditor &editorOf(const Kind &kind) const;
    const std::vector<std::unique_ptr<KindEditor>> &editors() const { return m_editors; }

    /// In front. It takes the place of a scene there that nobody has touched or saved.
    void open(std::unique_ptr<Document> document);
    /// Pauses the one that was in front.
    void bringToFront(Document &document);
    void replaceFront(std::unique_ptr<Document> document);
    /// Asks nothing.
    void closeFront();

    /// Calls `attach(document)` now, and whenever another comes to the front. The one before is
    /// still alive during that call, but whatever was connected to it no longer is.
    template<typename Attach>
    void follow(QObject *follower, const Attach &attach)
    {
        connect(this, &Workspace::frontChanged, follower, [this, attach] { attach(document()); });
        attach(document());
    }

Q_SIGNALS:
    void frontAboutToChange();
    void frontChanged();
    /// Once the list of documents has settled.
    void documentsChanged();

private:
    bool isFrontSpare() const;
    std::unique_ptr<Document> createBlank() const;
    std::vector<std::unique_ptr<Document>>::iterator placeOfFront();

    std::vector<std::unique_ptr<KindEditor>> m_editors;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document *m_front = nullptr;
};

} // namespace silt
