#include "editor/cells/objects/field_rows.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/tr.h"
#include "editor/widgets/actions.h"

#include <QLabel>
#include <QStringListModel>
#include <QVBoxLayout>
#include <map>

namespace silt::cells {
namespace {

template<typename Held>
Ref<Held> heldIn(const Ref<UserType::Value> &value)
{
    return [=] { return std::get_if<Held>(value()); };
}

/// A reference goes by name, so it can only lead to an object whose name is its own.
std::vector<NameChoice> referenceChoices(const ObjectLayer &layer)
{
    std::map<std::string, int> bearers;
    for (const SceneObject &object : layer.objects)
        ++bearers[object.name];
    std::vector<NameChoice> choices{{{}, Tr::tr("No object")}};
    for (const auto &[name, count] : bearers) {
        if (count == 1 && !name.empty())
            choices.push_back({name, QString::fromStdString(name)});
    }
    return choices;
}

/// Holds a form for the fields of one type, and makes a new one when the fields change.
class FieldForm final : public QWidget
{
public:
    FieldForm(Form &outer, Ref<SceneObject> object, const ObjectLayer &layer)
        : m_outer(outer)
        , m_object(std::move(object))
        , m_layer(layer)
    {
        (new QVBoxLayout(this))->setContentsMargins({});
    }

    /// Returns whether there are any fields to show.
    bool load()
    {
        const SceneObject *object = m_object();
        const std::span fields =
            object ? fieldsOf(*object, m_layer) : std::span<const UserType::Field>();
        if (fields.empty())
            return false;
        if (!std::ranges::equal(fields, m_fields)) {
            m_fields.assign(fields.begin(), fields.end());
            createForm();
        }
        m_values.clear();
        for (const UserType::Field &field : fields)
            m_values.push_back(shifted(fieldValueOf(*object, field), object->box.corner));
        m_form->refresh();
        return true;
    }

private:
    static UserType::Value shifted(UserType::Value value, Point by)
    {
        if (Point *point = std::get_if<Point>(&value))
            *point = *point + by;
        return value;
    }

    void createForm()
    {
        m_values.clear();
        m_form = std::make_unique<Form>();
        m_form->layout()->setContentsMargins({});
        layout()->addWidget(m_form.get());
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            const UserType::Field &field = m_fields[index];
            const QString name = QString::fromStdString(field.name);
            addValueRows(
                *m_form, {"field." + name, withoutMnemonics(name.simplified().left(24))},
                field.kind(),
                [=, this] { return index < m_values.size() ? &m_values[index] : nullptr; },
                [field, this] {
                    return field.choices.empty() ? referenceChoices(m_layer) : choicesOf(field);
                });
        }
        for (QLabel *label : m_form->findChildren<QLabel *>())
            label->setTextFormat(Qt::PlainText);
        connect(m_form.get(), &Form::edited, this, &FieldForm::store);
    }

    void store(const QString &rowId)
    {
        SceneObject *object = m_object();
        if (!object || !std::ranges::equal(fieldsOf(*object, m_layer), m_fields))
            return;
        std::vector<UserType::Value> values = m_values;
        for (UserType::Value &value : values)
            value = shifted(value, Point{} - object->box.corner);
        setFieldValues(*object, m_fields, values);
        Q_EMIT m_outer.edited(rowId);
    }

    Form &m_outer;
    Ref<SceneObject> m_object;
    const ObjectLayer &m_layer;
    std::vector<UserType::Field> m_fields;
    std::vector<UserType::Value> m_values; ///< with each point as a cell of the world
    std::unique_ptr<Form> m_form;
};

} // namespace

void addValueRows(Form &form, const Form::Row &row, UserType::Kind kind,
                  const Ref<UserType::Value> &value, const NameSource &names)
{
    switch (kind) {
    case UserType::Kind::Number:
        form.addNumber(row, heldIn<double>(value),
                       {-UserType::maxNumber, UserType::maxNumber, 1, {}, 6});
        break;
    case UserType::Kind::Switch:
        form.addFlag(row, heldIn<bool>(value));
        break;
    case UserType::Kind::Text:
        form.addText(row, heldIn<std::string>(value));
        break;
    case UserType::Kind::Choice:
        addNameRow(form, row, memberOf(heldIn<UserType::Choice>(value), &UserType::Choice::name),
                   names);
        break;
    case UserType::Kind::Colour:
        form.addColour(row, heldIn<Rgb>(value));
        break;
    case UserType::Kind::Point:
        form.addWhole({row.id + ".x", row.label + " X", row.hint},
                      memberOf(heldIn<Point>(value), &Point::x), {-maxSide, maxSide, 1});
        form.addWhole({row.id + ".y", row.label + " Y", row.hint},
                      memberOf(heldIn<Point>(value), &Point::y), {-maxSide, maxSide, 1});
        break;
    case UserType::Kind::Reference:
        addNameRow(form, row,
                   memberOf(heldIn<UserType::Reference>(value), &UserType::Reference::name), names);
        break;
    }
}

std::vector<NameChoice> choicesOf(const UserType::Field &field)
{
    std::vector<NameChoice> choices;
    choices.reserve(field.choices.size());
    for (const std::string &choice : field.choices)
        choices.push_back({choice, QString::fromStdString(choice)});
    return choices;
}

void addFieldRows(Form &form, const Ref<SceneObject> &object, const ObjectLayer &layer)
{
    auto *names = new QStringListModel(&form);
    const auto position = [=, &layer]() -> std::optional<int> {
        if (!object() || !object()->takesUserType() || layer.types.empty())
            return std::nullopt;
        QStringList texts{Tr::tr("No type")};
        for (const UserType &type : layer.types)
            texts.append(QString::fromStdString(type.name));
        setTexts(*names, texts);
        const UserType *own = layer.userType(object()->userType);
        return own ? static_cast<int>(own - layer.types.data()) + 1 : 0;
    };
    form.addIndex({"object.userType", Tr::tr("Own type")}, names, position, [=, &layer](int index) {
        retype(*object(), fieldsOf(*object(), layer),
               index > 0 ? &layer.types[index - 1] : nullptr);
    });
    auto *fields = new FieldForm(form, object, layer);
    form.addRow({"object.fields"}, fields, [fields] { return fields->load(); });
}

} // namespace silt::cells
