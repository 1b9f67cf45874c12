#pragma once

#include "core/base/colour.h"

#include <QWidget>
#include <functional>
#include <optional>

class QAbstractItemModel;
class QFormLayout;
class QStringListModel;

namespace silt {

/// Leads to a value that a form edits. Gives null while there is no such value, and its row hides.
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

/// In a scroll area that it fills.
QWidget *scrolling(QWidget *panel);

/// Leaves the list of a choice alone if it has those texts, so that it stays open.
void setTexts(QStringListModel &model, const QStringList &texts);

/// Rows of controls, each bound to a value of a working copy that the form's owner keeps.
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

    enum class AfterEnter { LeaveForm, NextRow };

    explicit Form(QWidget *parent = nullptr);

    /// Shows the values as they now are.
    void refresh();

    /// A row of buttons.
    void addCommands(const QList<QAction *> &commands);
    void addHeading(const QString &text, std::function<bool()> isShown);
    /// Says what the form is for, while it has little else to show.
    void addNote(const QString &text, std::function<bool()> isShown);
    void addNumber(const Row &row, const Ref<double> &value, const Range &range);
    void addWhole(const Row &row, const Ref<int> &value, const Range &range);
    void addFlag(const Row &row, const Ref<bool> &value);
    /// Drops spaces at the ends, which nobody could see.
    void addText(const Row &row, const Ref<std::string> &value,
                 AfterEnter afterEnter = AfterEnter::LeaveForm);
    /// The same for a text of a material, which shows in the user's language if it is a built-in
    /// one.
    void addMaterialText(const Row &row, const Ref<std::string> &value);
    void addColour(const Row &row, const Ref<Rgb> &value);
    void addColours(const Row &row, const Ref<std::vector<Rgb>> &value, int most);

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

    /// A check box for whether there is a value. Returns the way to that, for the rows that follow.
    template<typename Value>
    Ref<Value> addOptional(const Row &row, const Ref<std::optional<Value>> &optional,
                           const Value &initial = {})
    {
        addCheck(
            row, [=] { return optional() ? std::optional(optional()->has_value()) : std::nullopt; },
            [=](bool isOn) { *optional() = isOn ? std::optional(initial) : std::nullopt; });
        return valueOf(optional);
    }

    /// For a choice that is no single value. `index()` gives nothing to hide the row.
    void addIndex(const Row &row, QAbstractItemModel *choices,
                  const std::function<std::optional<int>()> &index,
                  const std::function<void(int)> &setIndex);

Q_SIGNALS:
    /// The user has changed the working copy.
    void edited(const QString &rowId);

private:
    struct Binding
    {
        QWidget *field = nullptr;
        /// Puts the value into the field, and tells whether there is one.
        std::function<bool()> show;
    };

    void addLine(const Row &row, const Ref<std::string> &value, AfterEnter afterEnter,
                 QString (*shown)(const std::string &));
    void addCheck(const Row &row, const std::function<std::optional<bool>()> &state,
                  const std::function<void(bool)> &setState);
    void addRow(const Row &row, QWidget *field, std::function<bool()> show);
    QAbstractItemModel *modelOf(const QStringList &texts);

    QFormLayout *m_layout;
    std::vector<Binding> m_bindings;
};

} // namespace silt
