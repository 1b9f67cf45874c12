#include "core/experiment/assignment.h"

#include "core/scene/kind.h"

#include <nlohmann/json.hpp>
#include <set>

namespace silt {
namespace {

using Value = nlohmann::ordered_json;

QString textAt(const Value &item, const char *key)
{
    return item.is_object() && item.contains(key) && item[key].is_string()
               ? QString::fromStdString(item[key].get<std::string>())
               : QString();
}

/// Returns the names by which a path can refer to an item of a list, apart from its index.
QStringList namesOf(const Value &list, std::size_t index)
{
    const Value &item = list[index];
    if (item.is_number() && list.size() <= 4) {
        const QStringList parts = list.size() == 4 ? QStringList{"x", "y", "width", "height"}
                                                   : QStringList{"x", "y", "z"};
        return {parts[static_cast<qsizetype>(index)]};
    }
    if (!textAt(item, "from").isEmpty())
        return {textAt(item, "on") + '+' + textAt(item, "from")};
    if (const Value pair = item.is_object() ? item.value("between", Value()) : Value();
        pair.is_array() && pair.size() == 2 && pair[0].is_string() && pair[1].is_string()) {
        const auto side = [&](int which) {
            return QString::fromStdString(pair[which].get<std::string>());
        };
        return {side(0) + '+' + side(1), side(1) + '+' + side(0)};
    }
    const QString id = textAt(item, "id");
    return {id.isEmpty() ? textAt(item, "name") : id};
}

/// Returns the children of a value that match the start of a path, each with the rest of that path.
/// A name may itself contain dots.
std::vector<std::pair<Value *, QString>> stepsFrom(Value &parent, const QString &path)
{
    std::vector<std::pair<Value *, QString>> steps;
    if (!parent.is_structured())
        return steps;
    for (std::size_t index = 0; const auto &child : parent.items()) {
        QStringList names{QString::fromStdString(child.key())};
        if (parent.is_array())
            names += namesOf(parent, index++);
        const auto name = std::ranges::find_if(names, [&](const QString &each) {
            return !each.isEmpty() && (path + '.').startsWith(each + '.');
        });
        if (name != names.end())
            steps.emplace_back(&child.value(), path.mid(name->size() + 1));
    }
    return steps;
}

/// Collects the values that a path leads to. The last key may be new; the scene's reader checks it.
void follow(Value &from, const QString &path, std::vector<Value *> &found)
{
    if (path.isEmpty()) {
        found.push_back(&from);
        return;
    }
    const auto steps = stepsFrom(from, path);
    for (const auto &[child, rest] : steps)
        follow(*child, rest, found);
    if (steps.empty() && from.is_object() && !path.contains('.'))
        found.push_back(&from[path.toStdString()]);
}

Value &valueAt(Value &setup, const QString &name)
{
    std::vector<Value *> found;
    if (!stepsFrom(setup, name).empty())
        follow(setup, name, found);
    // An item in one of the scene's lists can be named without the name of the list.
    for (const char *list :
         {"/materials", "/types", "/objects/items", "/reactions", "/interactions"}) {
        if (const Value::json_pointer pointer(list);
            found.empty() && setup.contains(pointer) && name.contains('.') && !name[0].isDigit())
            follow(setup[pointer], name, found);
    }
    if (found.empty() && !name.contains('.'))
        follow(setup, name, found);
    if (found.empty())
        throw Error(Tr::tr("the scene has no such setting, material or object"));
    if (found.size() > 1)
        throw Error(Tr::tr("several things have that name; say which by its position in their "
                           "list, as in objects.items.0"));
    return *found.front();
}

Value valueOf(const QString &text, const Value &present)
{
    const Value parsed = Value::parse(text.toStdString(), nullptr, false);
    return parsed.is_discarded() || (present.is_string() && parsed.is_number())
               ? Value(text.toStdString())
               : parsed;
}

SetupPointer setupWith(const Design &design, std::span<const Assignment> assignments)
{
    const SceneFormat &format = design.kind->format;
    Json json = Json::object();
    format.writeFirstSetup(*design.setup, json);
    Value document = Value::parse(json.toText().toStdString());

    // All assignments are applied before any is validated, as one may be valid only with another.
    QStringList texts;
    try {
        for (const auto &[name, value] : assignments) {
            texts.append(name + '=' + value);
            Value &target = valueAt(document, name);
            target = valueOf(value, target);
        }
        std::set<const Value *> targets;
        for (const Assignment &assignment : assignments) {
            if (!assignment.name.endsWith(".name")
                && !targets.insert(&valueAt(document, assignment.name)).second)
                throw Error(Tr::tr("“%1” is set twice").arg(assignment.name));
        }
        const JsonNode node = JsonNode::parse(QByteArray::fromStdString(document.dump()));
        SetupPointer result = format.readFirstSetup(*design.setup, node);
        node.rejectUnknownKeys();
        if (!std::ranges::equal(result->substances(), design.setup->substances(), {},
                                &Substance::id, &Substance::id))
            throw Error(Tr::tr("the scene has to keep its materials"));
        return result;
    } catch (const Error &error) {
        throw UsageError(Tr::tr("cannot set %1: %2").arg(texts.join(", "), error.message()));
    }
}

} // namespace

Assignment Assignment::parse(const QString &text)
{
    const qsizetype sign = text.indexOf('=');
    Assignment assignment{text.left(sign).trimmed(), text.mid(sign + 1).trimmed()};
    if (sign < 0 || assignment.name.isEmpty() || assignment.value.isEmpty())
        throw UsageError(Tr::tr("--set takes NAME=VALUE, not “%1”").arg(text));
    return assignment;
}

Scene assigned(Scene scene, std::span<const Assignment> assignments)
{
    if (assignments.empty())
        return scene;
    const Design before = scene.design;
    scene.design.setup = setupWith(before, assignments);
    if (!scene.run)
        return scene;

    Run &run = *scene.run;
    if (std::ranges::any_of(run.take, [&](const TimedEdit &timed) {
            return timed.edit->changesSetup() && (!run.state || timed.last > run.state->tick());
        }))
        throw UsageError(Tr::tr("--set would be undone by the changes of setting in this scene's "
                                "run; stop the run, and save the scene without it"));
    if (!run.state) {
        run.firstSetup = nullptr;
        return scene;
    }
    const EditPointer change = scene.design.setup->changeFrom(*before.setup);
    if (!change)
        throw UsageError(Tr::tr("a saved run cannot go on through that change"));
    const std::unique_ptr<Simulation> world = before.setup->createSimulation(before.seed, {});
    world->restore(*run.state);
    world->apply(*change);
    run.take.push_back({world->tick(), world->tick(), change});
    run.state = world->snapshot();
    if (!run.firstSetup)
        run.firstSetup = before.setup;
    return scene;
}

} // namespace silt
