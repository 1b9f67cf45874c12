#include "editor/shell/projects/level_survey.h"

#include "core/cells/design/cell_setup.h"
#include "core/experiment/check.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"

namespace silt {
namespace {

using Finding = LevelSurvey::Finding;

Finding lookAt(const Scene &scene)
{
    const Design &design = scene.design;
    const auto *cells = dynamic_cast<const cells::CellSetup *>(design.setup.get());
    return {design.kind->painter.thumbnail(design, *design.compose(), LevelSurvey::thumbnailBounds),
            cells ? QString::fromStdString(cells->world().settings.level.title) : QString()};
}

void judge(const Scene &scene, const Progress &progress, Finding &finding)
{
    const CheckResult result = check(scene, {}, {.threads = 1}, progress);
    const auto unmet = std::ranges::find(result.entries, false, &CheckResult::Entry::isMet);
    finding.outcome = Verdict::Outcome::Failed;
    if (!scene.damage.isEmpty()) {
        finding.remark = scene.damage.join(' ');
    } else if (unmet != result.entries.end()) {
        finding.remark = Tr::tr("“%1” is not met: %2").arg(unmet->title, unmet->detail);
    } else if (result.entries.empty()) {
        finding.outcome.reset();
        finding.remark = LevelSurvey::tr("No goals");
    } else {
        finding.outcome = Verdict::Outcome::Met;
        finding.remark = LevelSurvey::tr("Passes");
    }
}

} // namespace

LevelSurvey::LevelSurvey(QObject *parent)
    : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::IdlePriority);
}

LevelSurvey::~LevelSurvey()
{
    ++m_round;
    m_pool.clear();
    m_pool.waitForDone();
}

void LevelSurvey::survey(const Project &project)
{
    std::map<QString, Entry> entries;
    bool isAsBefore = std::ssize(m_entries) == project.levels.size();
    QString shared;
    for (const QString &file :
         project.prefabFiles().values() + QStringList{project.materials, project.types})
        shared += '/' + stampOf(file);
    for (const QString &level : project.levels) {
        const QString stamp = stampOf(mainFileOf(level)) + shared;
        Entry &entry = entries[level] = m_entries[level];
        if (std::exchange(entry.stamp, stamp) == stamp)
            continue;
        isAsBefore = false;
        entry.stage = Stage::Unseen;
        entry.finding = {entry.finding.thumbnail, entry.finding.title};
    }
    m_entries = std::move(entries);
    if (isAsBefore)
        return;
    ++m_round;
    m_pool.clear();
    // All the pictures come first, since a check takes a thousand times as long.
    for (const Stage goal : {Stage::Seen, Stage::Checked}) {
        for (const QString &level : project.levels) {
            if (m_entries[level].stage < goal)
                start(level, goal);
        }
    }
}

Finding LevelSurvey::findingOf(const QString &level) const
{
    const auto entry = m_entries.find(level);
    return entry != m_entries.end() ? entry->second.finding : Finding();
}

void LevelSurvey::start(const QString &level, Stage goal)
{
    m_pool.start([this, level, goal, round = m_round.load()] {
        const Progress progress([&](double) {
            if (round != m_round)
                throw Cancelled();
        });
        Finding finding;
        try {
            withErrorContext(nameOfLevel(level), [&] {
                const Scene scene = loadScene(level, allKinds(), progress);
                finding = lookAt(scene);
                if (goal == Stage::Checked)
                    judge(scene, progress, finding);
            });
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            finding.outcome = Verdict::Outcome::Failed;
            finding.remark = error.message().section(": ", 1);
        }
        QMetaObject::invokeMethod(this, [=, this] {
            if (round != m_round)
                return;
            m_entries[level].stage = goal;
            m_entries[level].finding = finding;
            Q_EMIT found(level);
        });
    });
}

} // namespace silt
