#include "editor/panels/quick_materials.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolButton>

namespace silt {
namespace {

constexpr int quickRowLength = 9;
constexpr int maxRememberedRecent = 40;

QString settingOf(const QString &kindId, const QString &key)
{
    return "palette/" + kindId + '/' + key;
}

QToolButton *createSquareButton()
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setFixedSize(24, 24);
    return button;
}

} // namespace

QuickMaterials::QuickMaterials(QWidget *parent)
    : QWidget(parent)
    , m_menu(new QMenu(tr("Fa&vourite and Recent"), this))
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(1);
    m_grid->setColumnStretch(quickRowLength + 1, 1);
    m_star = createAction(this,
                          {"palette.favourite",
                           tr("&Favourite"),
                           Icon::Favourite,
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                           tr("Keeps the chosen material in this row, with a number key.")},
                          [this] { flipFavourite(m_current); });
    m_star->setCheckable(true);
    QAction *previous = createAction(this,
                                     {"palette.previous",
                                      tr("&Previous Material"),
                                      Icon::Recent,
                                      {Qt::SHIFT | Qt::Key_X},
                                      tr("Switches between the last two materials.")},
                                     [this] {
                                         const QScopedValueRollback choosing(m_isChoosing, true);
                                         Q_EMIT chosen(QString(m_previous));
                                     });
    m_menu->addActions({m_star, previous});
    m_menu->addSeparator();
    for (int place = 0; place < quickRowLength; ++place)
        addSwatch(m_favourites, "palette.favourite", QKeySequence(Qt::Key_1 + place));
    m_menu->addSeparator();
    for (int place = 0; place < quickRowLength; ++place)
        addSwatch(m_recent, "palette.recent", Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + place));

    const auto buttonOf = [](QAction *action) {
        QToolButton *button = createSquareButton();
        button->setDefaultAction(action);
        button->setAccessibleName(labelOf(*action));
        button->setIconSize({14, 14});
        return button;
    };
    addToGrid(m_favourites, buttonOf(m_star), tr("No favourites yet"));
    addToGrid(m_recent, buttonOf(previous), tr("No recent materials yet"));
}

void QuickMaterials::setSubstances(const QString &kindId, const std::vector<Substance> &substances)
{
    m_kindId = kindId;
    m_substances = substances;
    for (Row *row : {&m_favourites, &m_recent})
        row->ids = QSettings().value(settingOf(kindId, row->key)).toStringList();
    refresh();
}

void QuickMaterials::setCurrent(const QString &id)
{
    if (id != m_current)
        m_previous = std::exchange(m_current, id);
    refresh();
}

void QuickMaterials::noteChoice()
{
    // A swatch that is chosen here keeps its place, or it would move from under the pointer.
    if (m_isChoosing && shownIn(m_recent).contains(m_current))
        return;
    m_recent.ids.removeAll(m_current);
    m_recent.ids = QStringList{m_current} + m_recent.ids.mid(0, maxRememberedRecent - 1);
    store(m_recent);
    refresh();
}

void QuickMaterials::offerFavourite(QWidget &swatch, const std::function<QString()> &id)
{
    swatch.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&swatch, &QWidget::customContextMenuRequested, this, [this, &swatch, id](QPoint place) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(m_favourites.ids.contains(id()) ? tr("Remove from &Favourites")
                                                        : tr("Add to &Favourites"),
                        this, [this, material = id()] { flipFavourite(material); });
        menu->popup(swatch.mapToGlobal(place));
    });
}

void QuickMaterials::addSwatch(Row &row, const QString &id, const QKeySequence &key)
{
    const auto idOfSwatch = [this, &row, place = std::ssize(row.actions)] {
        return shownIn(row).value(place);
    };
    QAction *action = createAction(
        this, {id + QString::number(row.actions.size() + 1), {}, {}, {key}}, [=, this] {
            const QScopedValueRollback choosing(m_isChoosing, true);
            Q_EMIT chosen(idOfSwatch());
        });
    m_menu->addAction(row.actions.emplace_back(action));
    QToolButton *button = row.buttons.emplace_back(createSquareButton());
    button->setObjectName(action->objectName() + "Swatch");
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    offerFavourite(*button, idOfSwatch);
}

void QuickMaterials::addToGrid(Row &row, QWidget *head, const QString &note)
{
    const int line = &row == &m_favourites ? 0 : 1;
    m_grid->addWidget(head, line, 0);
    for (int column = 0; QToolButton * button : row.buttons)
        m_grid->addWidget(button, line, ++column);
    row.note = new QLabel(note);
    row.note->setForegroundRole(QPalette::PlaceholderText);
    row.note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.note->setIndent(3);
    m_grid->addWidget(row.note, line, 1, 1, quickRowLength + 1);
}

QStringList QuickMaterials::shownIn(const Row &row) const
{
    QStringList shown = row.ids;
    shown.removeIf([this](const QString &id) {
        return std::ranges::find(m_substances, id, &Substance::id) == m_substances.end();
    });
    return shown.mid(0, quickRowLength);
}

void QuickMaterials::flipFavourite(const QString &id)
{
    if (m_favourites.ids.removeAll(id) == 0) {
        if (shownIn(m_favourites).size() < quickRowLength)
            m_favourites.ids.append(id);
        else
            Q_EMIT announced(tr("There is room for %1 favourites. Right-click one to remove it.")
                                 .arg(quickRowLength));
    }
    store(m_favourites);
    refresh();
}

void QuickMaterials::store(const Row &row) const
{
    QSettings().setValue(settingOf(m_kindId, row.key), row.ids);
}

void QuickMaterials::refresh()
{
    m_star->setChecked(m_favourites.ids.contains(m_current));
    refresh(m_favourites, tr("Favourite %1"));
    refresh(m_recent, tr("Recent %1"));
}

void QuickMaterials::refresh(const Row &row, const QString &title)
{
    const QStringList shown = shownIn(row);
    row.note->setVisible(shown.isEmpty());
    for (int place = 0; place < quickRowLength; ++place) {
        QAction &action = *row.actions[place];
        QToolButton &button = *row.buttons[place];
        action.setEnabled(place < shown.size());
        action.setText(title.arg(place + 1));
        button.setAccessibleName(action.text());
        button.setVisible(place < shown.size());
        if (place >= shown.size())
            continue;
        const Substance &substance = *std::ranges::find(m_substances, shown[place], &Substance::id);
        const QString name = substance.name.simplified();
        action.setText(action.text() + " · " + withoutMnemonics(name));
        button.setIcon(swatchOf(substance));
        button.setChecked(substance.id == m_current);
        button.setAccessibleName(labelOf(action));
        button.setToolTip(
            QString("<b>%1</b> %2")
                .arg(name.toHtmlEscaped(),
                     action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped()));
    }
}

} // namespace silt
