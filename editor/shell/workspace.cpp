#include "editor/shell/workspace.h"

#include "core/project/project.h"
#include "editor/cells/cell_editor.h"
#include "editor/clouds/cloud_editor.h"
#include "editor/terrain/terrain_editor.h"

#include <QFileInfo>

namespace silt {

Workspace::Workspace()
{
    m_editors.push_back(cells::createCellEditor());
    m_editors.push_back(terrain::createTerrainEditor());
    m_editors.push_back(clouds::createCloudEditor());
    m_front = m_documents.emplace_back(createBlank()).get();
}

Document *Workspace::documentOf(const QString &path) const
{
    const auto found = std::ranges::find_if(
        m_documents, [file = QFileInfo(mainFileOf(path))](const auto &document) {
            return file.exists() && QFileInfo(mainFileOf(document->file().path())) == file;
        });
    return found != m_documents.end() ? found->get() : nullptr;
}

KindEditor &Workspace::editorOf(const Kind &kind) const
{
    return **std::ranges::find(m_editors, &kind,
                               [](const auto &editor) { return &editor->kind(); });
}

void Workspace::open(std::unique_ptr<Document> document)
{
    if (isFrontSpare())
        replaceFront(std::move(document));
    else
        openBeside(std::move(document));
}

void Workspace::openBeside(std::unique_ptr<Document> document)
{
    bringToFront(*m_documents.emplace_back(std::move(document)));
}

void Workspace::bringToFront(Document &document)
{
    if (m_front != &document) {
        Q_EMIT frontAboutToChange();
        std::exchange(m_front, &document)->deactivate();
        Q_EMIT frontChanged();
    }
    Q_EMIT documentsChanged();
}

void Workspace::replaceFront(std::unique_ptr<Document> document)
{
    const auto place = placeOfFront();
    std::swap(*place, document);
    bringToFront(**place);
}

void Workspace::closeFront()
{
    if (m_documents.size() == 1) {
        replaceFront(createBlank());
        return;
    }
    const auto place = placeOfFront();
    const std::unique_ptr<Document> closing = std::move(*place);
    const auto next = m_documents.erase(place);
    bringToFront(next != m_documents.end() ? **next : *m_documents.back());
}

QString Workspace::unusedTitle() const
{
    QString title = tr("Untitled");
    const auto isTaken = [&](const auto &document) {
        return document->file().title() == title && (document.get() != m_front || !isFrontSpare());
    };
    for (int number = 2; std::ranges::any_of(m_documents, isTaken); ++number)
        title = tr("Untitled %1").arg(number);
    return title;
}

bool Workspace::isFrontSpare() const
{
    return m_front->file().path().isEmpty() && !m_front->isModified()
           && m_front->history().count() == 0;
}

std::unique_ptr<Document> Workspace::createBlank() const
{
    const Kind &kind = m_editors.front()->kind();
    const SetupPointer setup = kind.defaultSetup();
    const Design design{
        .kind = &kind, .setup = setup, .layers = {{tr("Layer %1").arg(1), setup->emptyLayer()}}};
    return std::make_unique<Document>(Scene{.design = design}, tr("Untitled"));
}

std::vector<std::unique_ptr<Document>>::iterator Workspace::placeOfFront()
{
    return std::ranges::find(m_documents, m_front, &std::unique_ptr<Document>::get);
}

} // namespace silt
