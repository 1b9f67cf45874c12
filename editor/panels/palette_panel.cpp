#include "editor/panels/palette_panel.h"

#include "core/scene/kind.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <QButtonGroup>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace silt {
namespace {

constexpr int buttonsPerRow = 2;

QLabel *createNote(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(2, 8, 0, 2);
    return label;
}

/// A button whose name a column would cut short gets a whole row, after the others.
void addRows(QGridLayout &grid, std::vector<QAbstractButton *> buttons, int columnWidth)
{
    const auto fits = [=](const QAbstractButton *button) {
        return button->sizeHint().width() <= columnWidth;
    };
    std::ranges::stable_partition(buttons, fits);
    for (int slot = grid.rowCount() * buttonsPerRow; QAbstractButton * button : buttons) {
        if (fits(button))
            grid.addWidget(button, slot / buttonsPerRow, slot % buttonsPerRow);
        else
            grid.addWidget(button, grid.rowCount(), 0, 1, buttonsPerRow);
        ++slot;
    }
}

} // namespace

PalettePanel::PalettePanel(QWidget *parent)
    : QWidget(parent)
    , m_search(new QLineEdit)
    , m_quick(new QuickMaterials)
    , m_scroll(new QScrollArea)
    , m_buttons(new QButtonGroup(this))
{
    m_search->setObjectName("paletteSearch");
    m_search->setPlaceholderText(tr("Search materials"));
    m_search->setAccessibleName(tr("Search materials"));
    m_search->setClearButtonEnabled(true);
    leaveKeysToShortcuts(
        *m_search, [this](const QString &key) { return key == " " && m_search->text().isEmpty(); });
    m_scroll->setMinimumWidth(17 * fontMetrics().height());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_search);
    layout->addWidget(m_quick);
    layout->addWidget(m_scroll);
    layout->setSpacing(4);

    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::rebuild);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const std::vector<int> found = matches(); !found.empty()) {
            m_buttons->button(found.front())->click();
            m_search->clear();
        }
    });
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int index) { choose(m_substances[index].id); });
    connect(m_quick, &QuickMaterials::chosen, this, &PalettePanel::choose);
    connect(m_quick, &QuickMaterials::announced, this,
            [this](const QString &message) { Q_EMIT m_document->announced(message); });
}

void PalettePanel::setDocument(Document &document)
{
    m_document = &document;
    m_setup.reset();
    m_own.clear();
    m_order.clear();
    for (const Substance &substance : document.design().kind->defaultSetup()->offeredSubstances())
        m_order.append(substance.id);
    connect(&document, &Document::currentSubstanceChanged, this, &PalettePanel::showChoice);
    connect(&document, &Document::substanceChosen, m_quick, &QuickMaterials::noteChoice);
    connect(&document, &Document::designChanged, this, &PalettePanel::followSetup);
    followSetup();
    m_search->clear();
}

void PalettePanel::followSetup()
{
    if (std::exchange(m_setup, m_document->design().setup) == m_document->design().setup)
        return;
    if (std::exchange(m_own, m_setup->substances()) == m_own)
        return;
    m_substances = m_setup->offeredSubstances();
    const QString wanted = m_document->wantedSubstance();
    auto chosen = std::ranges::find(m_own, m_chosenId, &Substance::id);
    if (chosen == m_own.end())
        chosen =
            std::ranges::find(m_own.begin(), std::prev(m_own.end()), true, &Substance::isSuggested);
    m_chosenId = chosen->id;
    m_quick->setSubstances(m_document->design().kind->id, m_substances);
    m_quick->setCurrent(m_chosenId);
    rebuild();
    if (const SubstanceId id{static_cast<int>(chosen - m_own.begin())};
        id != m_document->currentSubstance() || !wanted.isEmpty())
        m_document->carryOverSubstance(id);
    if (!wanted.isEmpty())
        m_document->wantSubstance(wanted);
}

void PalettePanel::rebuild()
{
    std::vector<int> found = matches();
    // Air is not a real material, so it goes last and does not affect the order of the categories.
    std::ranges::stable_partition(found, [this](int index) { return !m_substances[index].isVoid; });
    QStringList categories;
    for (const int index : found)
        categories.append(m_substances[index].category);
    categories.removeDuplicates();

    // A button of the old page may be what has asked for this one.
    const int scrolled = m_scroll->verticalScrollBar()->value();
    for (QAbstractButton *button : m_buttons->buttons())
        m_buttons->removeButton(button);
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater();
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const int columnWidth = (m_scroll->minimumWidth()
                             - m_scroll->verticalScrollBar()->sizeHint().width() - grid->spacing())
                            / buttonsPerRow;
    for (const QString &category : std::as_const(categories)) {
        const bool isOpen =
            !m_search->text().isEmpty()
            || m_isOpen.value(category,
                              std::ranges::count(m_own, category, &Substance::category) > 0);
        grid->addWidget(createHeading(category, isOpen), grid->rowCount(), 0, 1, buttonsPerRow);
        std::vector<QAbstractButton *> buttons;
        for (const int index : found) {
            if (isOpen && m_substances[index].category == category)
                buttons.push_back(createButton(index));
        }
        addRows(*grid, buttons, columnWidth);
    }
    if (found.empty())
        grid->addWidget(createNote(tr("Nothing matches.")), 0, 0, 1, buttonsPerRow);
    for (int column = 0; column < buttonsPerRow; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroll->setWidget(page);
    m_scroll->verticalScrollBar()->setValue(m_search->text().isEmpty() ? scrolled : 0);
}

QAbstractButton *PalettePanel::createHeading(const QString &category, bool isOpen)
{
    auto *heading = new QToolButton;
    heading->setObjectName("category." + category);
    heading->setText(withoutMnemonics(category));
    heading->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    heading->setIconSize({10, 10});
    heading->setAutoRaise(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(heading, &QToolButton::clicked, this, [=, this] {
        m_isOpen[category] = !isOpen;
        rebuild();
        if (auto *again = m_scroll->findChild<QToolButton *>("category." + category))
            again->setFocus();
    });
    return heading;
}

/// What a material reacts with takes some work to find, so its tip is made when it is asked for.
bool PalettePanel::eventFilter(QObject *watched, QEvent *event)
{
    auto *button = qobject_cast<QAbstractButton *>(watched);
    if (const int index = m_buttons->id(button); index >= 0 && event->type() == QEvent::ToolTip) {
        constexpr qsizetype maxNotes = 16;
        const Substance &substance = m_substances[index];
        QString tip =
            QString("<b>%1</b><br>%2")
                .arg(substance.name.toHtmlEscaped(), substance.description.toHtmlEscaped());
        const QStringList notes = m_setup->notesOnSubstance(substance.id);
        for (const QString &note : notes.mid(0, maxNotes))
            tip += "<br><nobr>" + note.toHtmlEscaped() + "</nobr>";
        button->setToolTip(notes.size() > maxNotes ? tip + "<br>…" : tip);
    }
    return QWidget::eventFilter(watched, event);
}

QAbstractButton *PalettePanel::createButton(int index)
{
    const Substance &substance = m_substances[index];
    auto *button = new QToolButton;
    button->setObjectName("swatch." + substance.id);
    button->setText(withoutMnemonics(substance.name));
    button->setAccessibleDescription(substance.description);
    button->installEventFilter(this);
    button->setIcon(swatchOf(substance));
    button->setIconSize({18, 18});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setChecked(substance.id == m_chosenId);
    m_buttons->addButton(button, index);
    m_quick->offerFavourite(*button, [id = substance.id] { return id; });
    return button;
}

/// Returns the substances that match the search, with matches by name first.
std::vector<int> PalettePanel::matches() const
{
    const QString wanted = m_search->text().trimmed();
    const auto has = [&](const QString &text) {
        return text.contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<int> found;
    for (int index = 0; const Substance &substance : m_substances) {
        if (has(substance.name) || has(substance.id) || has(substance.category)
            || has(substance.description))
            found.push_back(index);
        ++index;
    }
    std::ranges::stable_sort(found, {}, [this](int index) {
        return static_cast<std::size_t>(m_order.indexOf(m_substances[index].id));
    });
    std::ranges::stable_partition(found, [&](int index) { return has(m_substances[index].name); });
    std::ranges::stable_partition(found, [&](int index) {
        return m_substances[index].name.startsWith(wanted, Qt::CaseInsensitive);
    });
    std::ranges::stable_partition(found, [&](int index) {
        return m_substances[index].name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found;
}

void PalettePanel::choose(const QString &id)
{
    // The list that holds the id may be replaced on the way.
    m_document->chooseSubstance(QString(id));
    Q_EMIT chosen();
}

void PalettePanel::showChoice()
{
    const auto wanted =
        std::ranges::find(m_substances, m_document->wantedSubstance(), &Substance::id);
    const int index = wanted != m_substances.end()
                          ? static_cast<int>(wanted - m_substances.begin())
                          : static_cast<int>(m_document->currentSubstance());
    m_chosenId = m_substances[index].id;
    m_quick->setCurrent(m_chosenId);
    if (!m_buttons->button(index)) {
        m_isOpen[m_substances[index].category] = true;
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        rebuild();
    }
    if (QAbstractButton *button = m_buttons->button(index)) {
        button->setChecked(true);
        m_scroll->ensureWidgetVisible(button);
    }
}

} // namespace silt
