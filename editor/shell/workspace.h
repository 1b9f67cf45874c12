#pragma once

#include "editor/view/kind_editor.h"

namespace silt {

/// Holds the open documents, of which one is in front, and the editors of all kinds.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Starts with an empty scene.
    Workspace();

    /// Returns the document in front. There always is one.
    Document &document() const { return *m_front; }
    const std::vector<std::unique_ptr<Document>> &documents() const { return m_documents; }
    /// Returns null if that file is not open.
    Document *documentOf(const QString &path) const;
    /// Returns a title for the next new scene.
    QString unusedTitle() const;
    /// Returns the editor for the kind of the document in front.
    KindEditor &editor() const { return editorOf(*m_front->design().kind); }
    KindEditor &editorOf(const Kind &kind) const;
    const std::vector<std::unique_ptr<KindEditor>> &editors() const { return m_editors; }

    /// Opens a document in front. It replaces the scene there if nobody has touched or saved that.
    void open(std::unique_ptr<Document> document);
    /// Works like `open()`, but replaces nothing.
    void openBeside(std::unique_ptr<Document> document);
    /// Pauses the document that was in front.
    void bringToFront(Document &document);
    void replaceFront(std::unique_ptr<Document> document);
    /// Closes the document without asking about unsaved changes.
    void closeFront();

    /// Calls `attach(document)` now, and whenever another document comes to the front. The previous
    /// one is still alive during that call, but its signals have been disconnected.
    template<typename Attach>
    void follow(QObject *follower, const Attach &attach)
    {
        connect(this, &Workspace::frontChanged, follower, [this, attach] { attach(document()); });
        attach(document());
    }

Q_SIGNALS:
    void frontAboutToChange();
    void frontChanged();
    /// Emitted once a change to the list of documents is complete.
    void documentsChanged();
    /// Asks for the level in front to be played.
    void playWanted();

private:
    bool isFrontSpare() const;
    std::unique_ptr<Document> createBlank() const;
    std::vector<std::unique_ptr<Document>>::iterator placeOfFront();

    std::vector<std::unique_ptr<KindEditor>> m_editors;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document *m_front = nullptr;
};

} // namespace silt
