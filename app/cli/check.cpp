#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/experiment/junit.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/project/project_file.h"

#include <QDir>

namespace silt::cli {
namespace {

Json toJson(const CheckedScene &scene)
{
    Json json = Json::object({{"scene", scene.name}, {"ticks", scene.result.ticks}});
    if (scene.failure)
        json.add("error", *scene.failure);
    json.add("goals", Json::listOf(scene.result.entries, [](const CheckResult::Entry &entry) {
                 const auto &[outcome, tick, value, place] = entry.verdict;
                 return Json::object(
                     {{"name", entry.title},
                      {"met", entry.isMet()},
                      {"tick", outcome == Verdict::Outcome::Open ? Json::null() : Json(tick)},
                      {"value", std::isnan(value) ? Json::null() : Json(value)},
                      {"detail", entry.detail}});
             }));
    json.add("warnings", Json::listOf(scene.result.warnings, std::identity()));
    return json;
}

void printResult(const CheckedScene &scene)
{
    for (const QString &warning : scene.result.warnings)
        warn({scene.name + ": " + warning});
    if (!scene.result.entries.empty())
        printLine(scene.name);
    std::vector<QStringList> rows;
    rows.reserve(scene.result.entries.size());
    for (const CheckResult::Entry &entry : scene.result.entries)
        rows.push_back(
            {"  " + (entry.isMet() ? Tr::tr("ok") : Tr::tr("NOT MET")), entry.title, entry.detail});
    printTable(rows);
}

std::shared_ptr<const Take> playIn(const QString &path)
{
    if (auto play = loadScene(path, allKinds()).design.solution)
        return play;
    throw Error(path + ": " + Tr::tr("it holds no play of a level"));
}

/// A project stands for its levels.
QStringList scenesAmong(const QStringList &operands)
{
    QStringList paths;
    for (const QString &path : operands) {
        if (!isProjectPath(path))
            paths.append(path);
        for (const QString &level : isProjectPath(path) ? loadProject(path).levels : QStringList())
            paths.append(QFileInfo(path).isAbsolute() ? level : QDir().relativeFilePath(level));
    }
    return paths;
}

void performCheck(const Arguments &arguments)
{
    const OptionValues &options = arguments.options;
    const std::optional<Tick> horizon = options.integer("ticks", 0, lastTick);
    const StepOptions stepOptions = stepOptionsOf(options);
    const Variation variation = Variation::of(arguments);
    const std::optional<QString> junitPath = options.text("junit");
    const std::optional<QString> playPath = options.text("play");
    const std::shared_ptr<const Take> play = playPath ? playIn(*playPath) : nullptr;
    FileWriter writer;
    StagedFile *junit = junitPath ? &writer.open(*junitPath) : nullptr;

    // A scene that fails to open does not stop the others from being checked.
    std::vector<CheckedScene> scenes;
    std::ptrdiff_t goals = 0;
    std::ptrdiff_t unmet = 0;
    QStringList failures;
    for (const QString &path : scenesAmong(arguments.operands)) {
        CheckedScene &scene = scenes.emplace_back(CheckedScene{path});
        try {
            ProgressBar bar(Tr::tr("Checking"));
            // The saved state is dropped first, so that --set applies from tick 0.
            Scene loaded = loadScene(path, allKinds());
            const QStringList damage = loaded.damage;
            // A project does not pass on materials that are not its own.
            if (!damage.isEmpty() && !arguments.operands.contains(path))
                throw Error(path + ": " + damage.join(' '));
            if (play && !loaded.design.setup->isPlayable())
                throw Error(path + ": " + Tr::tr("it has no player and is no puzzle"));
            if (play)
                loaded.design.solution = play;
            scene.result = check(variation.appliedTo(fromTheStart(std::move(loaded))), horizon,
                                 stepOptions, bar.progress());
            scene.result.warnings += damage;
        } catch (const UsageError &error) {
            throw UsageError(path + ": " + error.message());
        } catch (const Error &error) {
            failures.append(scene.failure.emplace(error.message()));
        }
        goals += std::ssize(scene.result.entries);
        unmet += scene.result.unmetCount();
        if (!options.has("json"))
            printResult(scene);
    }

    if (junit)
        junit->write(junitOf(scenes));
    writer.commit();
    if (options.has("json"))
        print(Json::object(
                  {{"goals", goals}, {"unmet", unmet}, {"scenes", Json::listOf(scenes, toJson)}})
                  .toText());
    else if (goals > 0)
        printLine(Tr::tr("Goals met: %1 of %2").arg(goals - unmet).arg(goals));
    if (!failures.isEmpty())
        throw Error(failures.join("; "));
    if (unmet > 0)
        throw GoalsUnmet();
}

} // namespace

Verb checkVerb()
{
    return {
        "check",
        "SCENE...",
        Tr::tr("Play scenes from the start, and tell whether they meet their goals."),
        1,
        std::numeric_limits<qsizetype>::max(),
        withStepOptions(
            {{"junit", "FILE.xml", Tr::tr("Write the results as JUnit XML too.")},
             {"ticks", "N",
              Tr::tr("Where to stop. By default it runs until the goals are decided.")},
             {"play", "FILE.silt",
              Tr::tr(
                  "Check the play that is saved in this file, in place of the level's solution.")},
             seedOption(),
             setOption(),
             jsonOption()}),
        performCheck};
}

} // namespace silt::cli
