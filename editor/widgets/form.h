#pragma once

#include "core/base/colour.h"

#include <QWidget>
#include <functional>
#include <optional>

class QAbstractItemModel;
class QFormLayout;
class QStringListModel;

namespace silt {

/// Returns a pointer to a value that a form edits. It returns null while there is no such value,
/// which hides the row.
template<typename Value>
using Ref = std::function<Value *()>;

template<typename Owner, typename Value>
Ref<Value> memberOf(const Ref<Owner> &owner, Value Owner::*member)
{
    return [=] { return owner() ? &(owner()->*member) : nullptr; };
}

template<typename Value>
Ref<Value> valueOf(const Ref<std::optional<Value>> &optional)
{
    return [=]() -> Value * {
        std::optional<Value> *found = optional();
        return found && found->has_value() ? &**found : nullptr;
    };
}

template<typename Value, typename Test>
Ref<Value> onlyIf(const Ref<Value> &ref, Test test)
{
    return [=] { return ref() && std::invoke(test, *ref()) ? ref() : nullptr; };
}

/// Wraps a panel in a scroll area that it fills.
QWidget *scrolling(QWidget *panel);

/// Leaves the model alone if it already has those texts, so that an open list stays open.
void setTexts(QStringListModel &model, const QStringList &texts);

/// Shows rows of controls, each bound to a value of a working copy that the form's owner keeps.
class Form : public QWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString id; ///< never translated
        QString label;
        QString hint;
    };

    struct Range
    {
        double lowest = 0;
        double highest = 1;
        double step = 0.05;
        QString unit;
        int decimals = 4;
    };

    /// A row that can be searched for.
    struct Entry
    {
        Row row;
        QString heading; ///< empty above the first one
        QWidget *field = nullptr;
    };

    enum class AfterEnter { LeaveForm, NextRow };

    explicit Form(QWidget *parent = nullptr);

    /// Shows the values as they now are.
    void refresh();
    /// Updates only the readings, which leaves alone whatever is being typed.
    void refreshReadings();

    /// Returns the rows that have a label and a value to edit at present.
    std::vector<Entry> entries() const;
    /// Returns the label of a row, or the text of its button or check box.
    QString nameOfRow(const QString &id) const;

    /// Goes to a row of text once it has been shown, and selects what it holds.
    void typeInto(const QString &id);

    /// Adds a row of buttons.
    void addCommands(const QList<QAction *> &commands);
    void addHeading(const QString &text, std::function<bool()> isShown);
    /// Adds a note that says what the form is for, for when it has little else to show.
    void addNote(const QString &text, std::function<bool()> isShown);
    /// Adds a text that cannot be edited. The row hides if `text()` returns nothing. Without a
    /// label it stands out, as a remark.
    void addReading(const Row &row, const std::function<std::optional<QString>()> &text);
    void addNumber(const Row &row, const Ref<double> &value, const Range &range);
    void addWhole(const Row &row, const Ref<int> &value, const Range &range);
    void addFlag(const Row &row, const Ref<bool> &value);
    /// Drops spaces at the ends, which nobody could see.
    void addText(const Row &row, const Ref<std::string> &value,
                 AfterEnter afterEnter = AfterEnter::LeaveForm);
    /// Like `addText()`, but wraps a few sentences over several lines.
    void addParagraph(const Row &row, const Ref<std::string> &value);
    /// Like `addText()`, but shows a built-in material's text in the user's language.
    void addMaterialText(const Row &row, const Ref<std::string> &value);
    void addColour(const Row &row, const Ref<Rgb> &value);
    void addColours(const Row &row, const Ref<std::vector<Rgb>> &value, int maximum);

    /// The enumerators count from zero, in the order of the model's rows.
    template<typename Enum>
    void addChoice(const Row &row, const Ref<Enum> &value, QAbstractItemModel *choices)
    {
        addIndex(
            row, choices,
            [=] { return value() ? std::optional(static_cast<int>(*value())) : std::nullopt; },
            [=](int index) { *value() = static_cast<Enum>(index); });
    }

    template<typename Enum>
    void addChoice(const Row &row, const Ref<Enum> &value, const QStringList &texts)
    {
        addChoice(row, value, modelOf(texts));
    }

    /// Adds a check box for whether there is a value. Returns a `Ref` to that value, for later
    /// rows.
    template<typename Value>
    Ref<Value> addOptional(const Row &row, const Ref<std::optional<Value>> &optional,
                           const Value &initial = {})
    {
        addCheck(
            row, [=] { return optional() ? std::optional(optional()->has_value()) : std::nullopt; },
            [=](bool isOn) { *optional() = isOn ? std::optional(initial) : std::nullopt; });
        return valueOf(optional);
    }

    /// Adds a choice that is not bound to a single value. The row hides if `index()` returns
    /// nothing.
    void addIndex(const Row &row, QAbstractItemModel *choices,
                  const std::function<std::optional<int>()> &index,
                  const std::function<void(int)> &setIndex);
    /// Does the same for a check box.
    void addCheck(const Row &row, const std::function<std::optional<bool>()> &state,
                  const std::function<void(bool)> &setState);
    /// Adds any other field. `show()` puts the value into it, and tells whether there is one.
    void addRow(const Row &row, QWidget *field, std::function<bool()> show);

Q_SIGNALS:
    /// The user has changed the working copy.
    void edited(const QString &rowId);

private:
    struct Binding
    {
        QWidget *field = nullptr;
        /// Puts the value into the field, and tells whether there is one.
        std::function<bool()> show;
        bool isReading = false;
        QString heading;
    };

    void addLine(const Row &row, const Ref<std::string> &value, AfterEnter afterEnter,
                 QString (*shown)(const std::string &));
    QAbstractItemModel *modelOf(const QStringList &texts);

    QFormLayout *m_layout;
    std::vector<Binding> m_bindings;
    QString m_heading; ///< of the rows that are being added
};

} // namespace silt
