#include "editor/cells/prefabs/prefab_panel.h"

#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "editor/cells/prefabs/prefab_edits.h"
#include "editor/cells/thumbnail_list.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/job.h"

#include <QMenu>
#include <QToolBar>

namespace silt::cells {

PrefabPanel::PrefabPanel(std::function<CellToolContext()> context, QMenu &menu)
    : m_context(std::move(context))
    , m_list(new ThumbnailList(
          "prefab",
          {tr("Prefabs"), tr("Search prefabs"),
           tr("A prefab is a part whose copies all follow when you edit it. Select some "
              "cells and objects, and click + to make one.")},
          *this))
{
    addCommands(*menu.addMenu(tr("Prefabs")));
    connect(m_list, &QListWidget::currentTextChanged, this,
            [this](const QString &name) { m_chosen = name.isEmpty() ? m_chosen : name; });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this](const QListWidgetItem *item) {
            m_chosen = item->text();
            place();
        });
}

void PrefabPanel::setDocument(Document &document)
{
    connect(&document, &Document::designChanged, this, [this, &document] {
        if (document.design().prefabs != m_listed)
            list();
    });
    connect(&document, &Document::projectChanged, this, &PrefabPanel::list);
    list();
}

void PrefabPanel::followSelection()
{
    if (const std::optional<PrefabCopy> copy = chosenCopy(m_context())) {
        m_chosen = copy->prefab->name;
        m_list->choose(m_chosen);
    }
}

void PrefabPanel::showEvent(QShowEvent * /*event*/)
{
    list();
}

void PrefabPanel::addCommands(QMenu &menu)
{
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &trigger) {
        menu.addAction(createAction(this, spec, trigger));
        return menu.actions().last();
    };
    QAction *make = add({"prefab.make",
                         tr("Make Prefab…"),
                         Icon::Add,
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                         tr("Turn the selected cells and objects into a part that you can place "
                            "many times.")},
                        [this] {
                            if (makePrefabOfSelection(window(), m_context()))
                                Q_EMIT wanted();
                        });
    add({"prefab.place",
         tr("Place Prefab"),
         {},
         {},
         tr("Put a copy of the prefab on the pointer.")},
        [this] {
            Q_EMIT wanted();
            place();
        });
    QAction *edit = add({"prefab.edit",
                         tr("Edit Prefab"),
                         Icon::Open,
                         {},
                         tr("Open the prefab in a tab. Saving it there updates every copy.")},
                        [this] {
                            if (const std::optional<QString> name = chosenName())
                                Q_EMIT editWanted(*name);
                        });
    QAction *import = add({"prefab.import", tr("Import a Scene as a Prefab…"), Icon::Import},
                          [this] { importPrefab(window(), m_context()); });
    QAction *remove = add({"prefab.remove",
                           tr("Delete Prefab"),
                           Icon::Remove,
                           {},
                           tr("Its copies in this scene become plain cells and objects.")},
                          [this] {
                              if (const std::optional<QString> name = chosenName())
                                  deletePrefab(window(), m_context(), *name);
                              list();
                          });
    menu.addSeparator();
    QAction *revert = add({"prefab.revert",
                           tr("Revert Copy"),
                           {},
                           {},
                           tr("Take back every override of the selected copies.")},
                          [this] { revertChosenCopies(m_context()); });
    QAction *detach = add({"prefab.detach",
                           tr("Detach Copy"),
                           {},
                           {},
                           tr("Make plain cells and objects of the selected copies.")},
                          [this] { detachChosenCopies(m_context()); });
    revert->setIconText(tr("Revert All"));
    detach->setIconText(tr("Detach"));
    auto *editOfCopy = new QAction(edit->text(), this);
    editOfCopy->setToolTip(edit->toolTip());
    connect(editOfCopy, &QAction::triggered, this, [this, edit] {
        followSelection();
        edit->trigger();
    });
    m_copyCommands = {editOfCopy, revert, detach};
    m_list->bar().addActions({make, edit, import, remove});
    triggerOnDeleteKey(*m_list, *remove);
}

void PrefabPanel::list()
{
    if (!isVisible())
        return;
    const Document &document = m_context().document;
    m_listed = document.design().prefabs;
    const QMap<QString, QString> files = projectPrefabsOf(document);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const PrefabPointer &prefab : m_listed) {
        m_list->add(prefab->name, thumbnailInArchive(prefab->file))
            .setToolTip(files.contains(prefab->name) ? tr("Shared by the project")
                                                     : tr("Only in this scene"));
    }
    for (const auto &[name, file] : files.asKeyValueRange()) {
        if (!prefabCalled(m_listed, name))
            m_list->add(name, loadThumbnail(file)).setToolTip(tr("Shared by the project"));
    }
    m_list->sortItems();
    m_list->choose(m_chosen);
}

std::optional<QString> PrefabPanel::chosenName()
{
    Document &document = m_context().document;
    QStringList names;
    for (const PrefabPointer &prefab : document.design().prefabs)
        names.append(prefab->name);
    names += projectPrefabsOf(document).keys();
    if (!names.isEmpty())
        return names.contains(m_chosen) ? m_chosen : names.first();
    Q_EMIT document.announced(tr("There is no prefab yet. Select something, and make one of it."));
    return std::nullopt;
}

void PrefabPanel::place()
{
    const CellToolContext context = m_context();
    const std::optional<QString> name = chosenName();
    if (!name)
        return;
    const Design &design = context.document.design();
    PrefabPointer prefab = prefabCalled(design.prefabs, *name);
    const auto read = [&, &wanted = *name](const Progress &) {
        if (const std::optional<Project> project = projectOf(context.document.file().path()))
            prefab = withTypesFrom(
                loadPrefab(wanted, project->prefabFiles().value(wanted), *design.kind),
                project->readShared(Shared::ObjectTypes));
    };
    if (!prefab)
        runJob(window(), {tr("Opening…"), tr("The prefab could not be opened.")}, read);
    if (prefab)
        context.options.setStamp(clipOf(prefab));
}

} // namespace silt::cells
