#include "editor/shell/workspace.h"

#include "editor/cells/cell_editor.h"

namespace silt {

Workspace::Workspace()
{
    m_editors.push_back(cells::createCellEditor());

    const Kind &kind = m_editors.front()->kind();
    const SetupPointer setup = kind.defaultSetup();
    const Design design{
        .kind = &kind, .setup = setup, .layers = {{tr("Layer %1").arg(1), setup->emptyLayer()}}};
    m_document = std::make_unique<Document>(Scene{.design = design}, tr("Untitled"));
}

KindEditor &Workspace::editor() const
{
    return **std::ranges::find(m_editors, m_document->design().kind,
                               [](const auto &editor) { return &editor->kind(); });
}

void Workspace::open(std::unique_ptr<Document> document)
{
    std::swap(m_document, document);
    Q_EMIT opened();
}

} // namespace silt
