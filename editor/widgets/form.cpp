#include "editor/widgets/form.h"

#include "core/io/translation.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/colour_strip.h"
#include "editor/widgets/paragraph_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QStringListModel>
#include <QToolBar>
#include <QToolButton>
#include <QWheelEvent>

namespace silt {
namespace {

/// Leaves the wheel to the scroll area around it, unless it has the focus.
template<typename Field>
class Calm : public Field
{
public:
    Calm()
    {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        this->setMinimumWidth(90);
    }

private:
    void wheelEvent(QWheelEvent *event) override
    {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Shows as many decimals as the number has.
class NumberField final : public Calm<QDoubleSpinBox>
{
public:
    NumberField(const Form::Range &range, int decimals)
    {
        setDecimals(decimals);
        setRange(range.lowest, range.highest);
        setSingleStep(range.step);
        setSuffix(range.unit.isEmpty() ? QString() : ' ' + range.unit);
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
        leaveKeysToShortcuts(
            *this, [](const QString &key) { return key == " " || key.front().isLetter(); });
    }

    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }

    /// Qt rounds a number that is set or typed, but not the sum of a step.
    void stepBy(int steps) override
    {
        setValue(value() + steps * singleStep());
        selectAll();
    }

    void showValue(double shown)
    {
        if (value() != shown)
            setValue(shown);
    }
};

class TextField final : public QLineEdit
{
public:
    explicit TextField(Form::AfterEnter afterEnter)
    {
        leaveKeysToShortcuts(*this, [](const QString &) { return false; });
        // If it kept the keys, the next Space would be typed rather than play the scene.
        connect(this, &QLineEdit::returnPressed, this, [this, afterEnter] {
            if (afterEnter == Form::AfterEnter::NextRow)
                focusNextChild();
            else
                clearFocus();
        });
    }

private:
    bool focusNextPrevChild(bool isForward) override
    {
        // The edit is finished first, as it may make the next row appear.
        Q_EMIT editingFinished();
        return QLineEdit::focusNextPrevChild(isForward);
    }
};

QString labelOfField(const QWidget &field)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&field);
    return button && field.accessibleName().isEmpty() ? button->text() : field.accessibleName();
}

} // namespace

void setTexts(QStringListModel &model, const QStringList &texts)
{
    if (model.stringList() != texts)
        model.setStringList(texts);
}

QWidget *scrolling(QWidget *panel)
{
    auto *area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

Form::Form(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(6, 6, 6, 6);
    m_layout->setVerticalSpacing(4);
}

void Form::refresh()
{
    const QSignalBlocker quiet(this);
    for (const auto &[field, show, isReading, heading] : m_bindings) {
        const QSignalBlocker quietField(field);
        m_layout->setRowVisible(field, show());
    }
}

void Form::refreshReadings()
{
    for (const auto &[field, show, isReading, heading] : m_bindings) {
        if (isReading)
            m_layout->setRowVisible(field, show());
    }
}

std::vector<Form::Entry> Form::entries() const
{
    std::vector<Entry> all;
    for (const auto &[field, show, isReading, heading] : m_bindings) {
        const QString label = labelOfField(*field);
        if (!isReading && !label.isEmpty() && m_layout->isRowVisible(field))
            all.push_back({{field->objectName(), label, field->toolTip()}, heading, field});
    }
    return all;
}

QString Form::nameOfRow(const QString &id) const
{
    const auto *field = findChild<QWidget *>(id);
    return field ? plainTextOf(labelOfField(*field)) : QString();
}

void Form::typeInto(const QString &id)
{
    auto *line = findChild<QLineEdit *>(id);
    QMetaObject::invokeMethod(
        line,
        [line] {
            line->setFocus();
            line->selectAll();
        },
        Qt::QueuedConnection);
}

void Form::addCommands(const QList<QAction *> &commands)
{
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions(commands);
    for (QToolButton *button : bar->findChildren<QToolButton *>()) {
        if (QAction *action = button->defaultAction(); action && action->menu()) {
            action->setIconText(labelOf(*action));
            button->setPopupMode(QToolButton::InstantPopup);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    m_layout->addRow(bar);
}

void Form::addHeading(const QString &text, std::function<bool()> isShown)
{
    m_heading = text;
    auto *label = new QLabel(text);
    label->setForegroundRole(QPalette::Link);
    label->setContentsMargins(0, 10, 0, 0);
    m_layout->addRow(label);
    m_bindings.push_back({label, std::move(isShown)});
}

void Form::addNote(const QString &text, std::function<bool()> isShown)
{
    auto *label = new QLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(0, 6, 0, 6);
    m_layout->addRow(label);
    m_bindings.push_back({label, std::move(isShown)});
}

void Form::addReading(const Row &row, const std::function<std::optional<QString>()> &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    if (row.label.isEmpty()) {
        label->setWordWrap(true);
        label->setForegroundRole(QPalette::BrightText);
    }
    addRow(row, label, [=] {
        const std::optional<QString> shown = text();
        label->setText(shown.value_or(QString()));
        return shown.has_value();
    });
    m_bindings.back().isReading = true;
}

void Form::addNumber(const Row &row, const Ref<double> &value, const Range &range)
{
    auto *field = new NumberField(range, range.decimals);
    connect(field, &QDoubleSpinBox::valueChanged, this, [=, this](double number) {
        if (double *target = value()) {
            *target = number;
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        if (value())
            field->showValue(*value());
        return value() != nullptr;
    });
}

void Form::addWhole(const Row &row, const Ref<int> &value, const Range &range)
{
    auto *field = new NumberField(range, 0);
    connect(field, &QDoubleSpinBox::valueChanged, this, [=, this](double number) {
        if (int *target = value()) {
            *target = qRound(number);
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        if (value())
            field->showValue(*value());
        return value() != nullptr;
    });
}

void Form::addFlag(const Row &row, const Ref<bool> &value)
{
    addCheck(
        row, [=] { return value() ? std::optional(*value()) : std::nullopt; },
        [=](bool isOn) { *value() = isOn; });
}

void Form::addText(const Row &row, const Ref<std::string> &value, AfterEnter afterEnter)
{
    addLine(row, value, afterEnter, &QString::fromStdString);
}

void Form::addParagraph(const Row &row, const Ref<std::string> &value)
{
    auto *field = new ParagraphField;
    connect(field, &ParagraphField::edited, this, [=, this] {
        if (std::string *target = value()) {
            *target = field->toPlainText().trimmed().toStdString();
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        if (value() && field->toPlainText() != QString::fromStdString(*value()))
            field->setPlainText(QString::fromStdString(*value()));
        return value() != nullptr;
    });
}

void Form::addMaterialText(const Row &row, const Ref<std::string> &value)
{
    addLine(row, value, AfterEnter::LeaveForm, materialText);
}

void Form::addLine(const Row &row, const Ref<std::string> &value, AfterEnter afterEnter,
                   QString (*shown)(const std::string &))
{
    auto *field = new TextField(afterEnter);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (std::string *target = value(); target && field->isModified()) {
            field->setModified(false);
            *target = field->text().trimmed().toStdString();
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        if (value() && field->text() != shown(*value())) {
            field->setText(shown(*value()));
            field->setCursorPosition(0);
        }
        return value() != nullptr;
    });
}

void Form::addColour(const Row &row, const Ref<Rgb> &value)
{
    auto *field = new ColourStrip(1);
    connect(field, &ColourStrip::edited, this, [=, this] {
        *value() = field->colours().front();
        Q_EMIT edited(row.id);
    });
    addRow(row, field, [=] {
        if (value())
            field->setColours({*value()});
        return value() != nullptr;
    });
}

void Form::addColours(const Row &row, const Ref<std::vector<Rgb>> &value, int maximum)
{
    auto *field = new ColourStrip(maximum);
    connect(field, &ColourStrip::edited, this, [=, this] {
        *value() = field->colours();
        Q_EMIT edited(row.id);
    });
    addRow(row, field, [=] {
        if (value())
            field->setColours(*value());
        return value() != nullptr;
    });
}

void Form::addIndex(const Row &row, QAbstractItemModel *choices,
                    const std::function<std::optional<int>()> &index,
                    const std::function<void(int)> &setIndex)
{
    auto *field = new Calm<QComboBox>;
    field->setModel(choices);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(field, &QComboBox::activated, this, [=, this](int chosen) {
        if (index().value_or(chosen) != chosen) {
            setIndex(chosen);
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        field->setCurrentIndex(index().value_or(0));
        return index().has_value();
    });
}

void Form::addCheck(const Row &row, const std::function<std::optional<bool>()> &state,
                    const std::function<void(bool)> &setState)
{
    auto *field = new QCheckBox(row.label);
    connect(field, &QCheckBox::clicked, this, [=, this](bool isOn) {
        setState(isOn);
        Q_EMIT edited(row.id);
    });
    addRow({.id = row.id, .hint = row.hint}, field, [=] {
        field->setChecked(state().value_or(false));
        return state().has_value();
    });
}

void Form::addRow(const Row &row, QWidget *field, std::function<bool()> show)
{
    field->setObjectName(row.id);
    field->setToolTip(row.hint);
    if (row.label.isEmpty()) {
        m_layout->addRow(field);
    } else {
        field->setAccessibleName(row.label);
        m_layout->addRow(row.label, field);
        m_layout->labelForField(field)->setToolTip(row.hint);
    }
    m_bindings.push_back({.field = field, .show = std::move(show), .heading = m_heading});
}

QAbstractItemModel *Form::modelOf(const QStringList &texts)
{
    return new QStringListModel(texts, this);
}

} // namespace silt
