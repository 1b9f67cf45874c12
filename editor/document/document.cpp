#include "editor/document/document.h"

#include "core/base/assert.h"
#include "core/io/error.h"
#include "editor/document/commands.h"
#include "editor/document/stroke.h"

namespace silt {
namespace {

int nextSerial()
{
    static std::atomic<int> last = 0;
    return ++last;
}

bool haveSameParts(const Design &one, const Design &other)
{
    return one.setup == other.setup && one.seed == other.seed
           && one.shownLayers() == other.shownLayers();
}

/// Paint on a backdrop would not fall, and a layer that rules or prefabs make takes none, which is
/// no way to meet a scene.
int layerToStartOn(const Design &design)
{
    int index = static_cast<int>(design.layers.size()) - 1;
    const auto isPassedOver = [](const Layer &layer) {
        return layer.backdrop || layer.copied || layer.content->hasRules();
    };
    while (index > 0 && isPassedOver(design.layers[index]))
        --index;
    return index;
}

Hash hashAtStart(Design design, const OpenRun &run)
{
    design.setup = run.firstSetup;
    return design.compose()->hash();
}

} // namespace

void Draft::rearrange(const std::function<void(Design &)> &edit)
{
    const std::vector<Layer> before = design.layers;
    edit(design);
    if (std::ranges::equal(before, design.layers, {}, &Layer::name, &Layer::name))
        return;
    const Layer &current = before[currentLayer];
    auto twin = std::ranges::find_if(design.layers, [&](const Layer &each) {
        return each.name == current.name && each.content == current.content;
    });
    if (twin == design.layers.end())
        twin = std::ranges::find(design.layers, current.name, &Layer::name);
    if (twin == design.layers.end())
        currentGroup.reset();
    currentLayer =
        twin != design.layers.end()
            ? static_cast<int>(twin - design.layers.begin())
            : std::clamp(currentLayer - 1, 0, static_cast<int>(design.layers.size()) - 1);
}

Scene PendingScene::wait(const Progress &progress) const
{
    if (!run)
        return {.design = design};
    while (run->wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.report(0);
    return {design, run->get()};
}

Document::Document(const Scene &scene, QString title)
    : m_draft{scene.design, layerToStartOn(scene.design)}
    , m_file(scene.design, std::move(title))
    , m_serial(nextSerial())
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    connect(&m_history, &QUndoStack::indexChanged, this, [this] {
        ++m_revision;
        ++m_historyChanges;
        m_run.dropStoppedRun();
    });
    followPlayback();
    if (scene.run && !scene.isAtSolution())
        m_playback.switchTo(std::make_shared<OpenRun>(scene));
}

Document::~Document()
{
    // The stack emits signals as it clears itself, when this document is already half destroyed.
    m_history.disconnect();
}

SnapshotPointer Document::world()
{
    if (const std::optional<Frame> &frame = m_playback.frame())
        return frame->world;
    if (!m_composer)
        m_composer = design().setup->createComposer(design().seed);
    if (!m_composed)
        m_composed = m_composer->compose(shownDesign().shownLayers());
    return m_composed;
}

void Document::showPreview(std::optional<std::vector<Layer>> layers)
{
    m_preview.reset();
    if (layers)
        m_preview.emplace(design()).layers = std::move(*layers);
    m_composed.reset();
    Q_EMIT worldChanged();
}

PendingScene Document::capture()
{
    return {design(),
            m_playback.run() ? std::optional(m_playback.runner().capture()) : std::nullopt};
}

void Document::markSavedAs(const QString &path)
{
    m_file.setPath(path);
    m_isUnsaved = false;
    m_history.setClean();
    Q_EMIT statusChanged();
}

void Document::markUnsaved()
{
    m_isUnsaved = true;
    Q_EMIT statusChanged();
}

void Document::deactivate()
{
    disconnect();
    m_playback.disconnect();
    followPlayback();
    m_run.pause();
}

void Document::setCurrentLayer(int index, std::optional<GroupId> group)
{
    if (m_draft.currentLayer == index && m_draft.currentGroup == group)
        return;
    m_draft.currentLayer = index;
    m_draft.currentGroup = group;
    Q_EMIT currentLayerChanged();
}

void Document::setFolded(GroupId group, bool isFolded)
{
    m_folds[group] = isFolded;
    applyFolds();
    Q_EMIT foldsChanged();
}

void Document::applyFolds()
{
    for (Layer &layer : m_draft.design.layers) {
        for (LayerGroup &group : layer.groups) {
            if (const auto fold = m_folds.find(group.id); fold != m_folds.end())
                group.isFolded = fold->second;
        }
    }
}

void Document::chooseSubstance(const QString &id)
{
    wantSubstance(id);
    Q_EMIT substanceChosen();
}

void Document::wantSubstance(const QString &id)
{
    const std::vector<Substance> present = design().setup->substances();
    if (const auto found = std::ranges::find(present, id, &Substance::id); found != present.end()) {
        carryOverSubstance(SubstanceId{static_cast<int>(found - present.begin())});
    } else if (std::ranges::count(design().setup->furtherSubstances(), id, &Substance::id) > 0) {
        m_wantedSubstance = id;
        Q_EMIT currentSubstanceChanged();
    }
}

bool Document::takeWantedSubstance()
{
    const QString id = m_wantedSubstance;
    if (id.isEmpty())
        return true;
    try {
        if (const SetupPointer grown = design().setup->withSubstance(id)) {
            const std::vector<Substance> all = grown->substances();
            changeSetup(tr("Use %1").arg(std::ranges::find(all, id, &Substance::id)->name), grown);
        }
    } catch (const Error &error) {
        Q_EMIT announced(error.message());
    }
    wantSubstance(id);
    return m_wantedSubstance.isEmpty();
}

void Document::setCurrentSubstance(SubstanceId id)
{
    carryOverSubstance(id);
    Q_EMIT substanceChosen();
}

void Document::carryOverSubstance(SubstanceId id)
{
    m_currentSubstance = id;
    m_wantedSubstance.clear();
    Q_EMIT currentSubstanceChanged();
}

void Document::select(const Region &region)
{
    m_selection = std::make_shared<Region>(region & Region(Box{{}, design().setup->size()}));
    Q_EMIT selectionChanged();
}

bool Document::acceptsPaint()
{
    const std::optional<QString> obstacle =
        m_playback.run() ? std::nullopt : obstacleToPainting(m_draft);
    if (obstacle)
        Q_EMIT announced(*obstacle);
    return !obstacle;
}

bool Document::acceptsObjectChanges()
{
    const auto [isVisible, isLocked] = design().setup->objectSwitches().value_or(ObjectSwitches());
    if (isLocked || !isVisible)
        Q_EMIT announced(isLocked ? tr("The object layer is locked.")
                                  : tr("The object layer is hidden."));
    return isVisible && !isLocked;
}

void Document::change(const QString &text, Draft draft)
{
    changePrefabs(text, std::move(draft), design().prefabs);
}

void Document::changePrefabs(const QString &text, Draft draft, std::vector<PrefabPointer> former)
{
    if (!updateCopies(draft, std::move(former)))
        return;
    draft.design.setup->applyRules(draft.design, design());
    changeToFinished(text, std::move(draft));
}

void Document::changeToFinished(const QString &text, Draft draft)
{
    fitStudy(draft);
    if (m_playback.run() && haveSameParts(design(), draft.design))
        push(new DraftCommand(*this, text, std::move(draft), nullptr, m_playback.run()));
    else
        m_run.pushStopping(new DraftCommand(*this, text, std::move(draft)));
}

void Document::changeLayers(const QString &text, Draft draft)
{
    const RunPointer run = m_playback.run();
    if (!run || haveSameParts(design(), draft.design)) {
        change(text, std::move(draft));
        return;
    }
    draft.design.setup->applyRules(draft.design, design());
    const bool wasPlaying = m_playback.transport() == Transport::Playing;
    const RunPointer next = hashAtStart(design(), *run) == hashAtStart(draft.design, *run)
                                ? run
                                : m_playback.rerunWith(draft.design);
    push(new DraftCommand(*this, text, std::move(draft), nullptr, next));
    if (next != run && wasPlaying)
        m_playback.play();
}

void Document::changeSetup(const QString &text, SetupPointer setup, const QString &subject)
{
    Draft draft = m_draft;
    draft.design.setup = std::move(setup);
    if (!updateCopies(draft, design().prefabs))
        return;
    // A copy of a prefab that has moved has taken its cells along, which no run can follow.
    const bool movesCells = !std::ranges::equal(draft.design.layers, design().layers, {},
                                                &Layer::content, &Layer::content);
    if (movesCells)
        draft.design.setup->applyRules(draft.design, design());
    const EditPointer setupChange =
        movesCells ? nullptr : draft.design.setup->changeFrom(*design().setup);
    fitStudy(draft);
    if (m_playback.run() && setupChange)
        push(new LiveSetupCommand(*this, text, std::move(draft), setupChange, subjectOf(subject)));
    else
        m_run.pushStopping(new DraftCommand(*this, text, std::move(draft), subjectOf(subject)));
}

void Document::changeLooks(const QString &text, Draft draft, const QString &subject)
{
    SILT_ASSERT(haveSameParts(design(), draft.design));
    push(DraftCommand::ofLooks(*this, text, std::move(draft), subjectOf(subject)));
}

void Document::changeSolution(const QString &text, std::shared_ptr<const Take> solution)
{
    Draft draft = m_draft;
    draft.design.solution = std::move(solution);
    changeLooks(text, std::move(draft));
}

void Document::changeStudy(const QString &text, const Study &study, const QString &subject)
{
    if (study == *design().study)
        return;
    if (design().setup->readsStudy()) {
        Draft draft = m_draft;
        draft.design.study = std::make_shared<Study>(study);
        m_run.pushStopping(new DraftCommand(*this, text, std::move(draft), subjectOf(subject)));
    } else {
        push(new StudyCommand(*this, text, std::make_shared<Study>(study), subjectOf(subject)));
    }
}

std::shared_ptr<const void> Document::joinSteps()
{
    std::shared_ptr<const void> step = m_joinedStep.lock();
    if (!step)
        m_joinedStep = step = std::make_shared<char>();
    return step;
}

void Document::followPlayback()
{
    connect(&m_playback, &Playback::runChanged, this, [this] {
        if (m_playback.run())
            m_playback.runner().watch(design());
        Q_EMIT worldChanged();
    });
    connect(&m_playback, &Playback::frameChanged, this, [this] {
        ++m_revision;
        const std::optional<Frame> &frame = m_playback.frame();
        const QStringList known =
            std::exchange(m_warnings, frame ? frame->world->warnings() : QStringList());
        for (const QString &warning : std::as_const(m_warnings)) {
            if (!known.contains(warning))
                Q_EMIT announced(warning);
        }
        Q_EMIT worldChanged();
    });
}

void Document::push(BudgetedCommand *command)
{
    if (!m_joinedStep.expired())
        command = new JoinedCommand(std::shared_ptr<BudgetedCommand>(command), m_joinedStep);
    m_history.push(command);
    keepWithin(m_history, m_historyBudget);
}

void Document::setDraft(const Draft &draft)
{
    if (draft.design.seed != design().seed
        || (m_composer && draft.design.setup != design().setup
            && !m_composer->reconfigure(*draft.design.setup)))
        m_composer.reset();
    if (draft.design.setup->size() != design().setup->size())
        select({});
    m_preview.reset();
    m_composed.reset();
    const bool hasNewStudy = std::exchange(m_draft, draft).design.study != draft.design.study;
    applyFolds();
    if (hasNewStudy)
        setStudy(draft.design.study);
    Q_EMIT designChanged();
    Q_EMIT currentLayerChanged();
    Q_EMIT worldChanged();
}

void Document::setStudy(StudyPointer study)
{
    m_draft.design.study = std::move(study);
    if (m_playback.run())
        m_playback.runner().watch(design());
    Q_EMIT studyChanged();
}

bool Document::updateCopies(Draft &draft, std::vector<PrefabPointer> former)
{
    const SetupPointer setup = draft.design.setup;
    if (setup == design().setup && draft.design.prefabs == design().prefabs)
        return true;
    Design before = design();
    before.prefabs = std::move(former);
    try {
        draft.rearrange([&](Design &changed) { setup->updateCopies(changed, before); });
        return true;
    } catch (const Error &error) {
        Q_EMIT announced(error.message());
        return false;
    }
}

void Document::fitStudy(Draft &draft)
{
    const StudyPointer study = draft.design.study;
    if (study->isEmpty() || draft.design.setup == design().setup)
        return;
    const Study suited = fittedTo(*draft.design.setup, *study);
    if (suited != *study)
        draft.design.study = std::make_shared<Study>(suited);
    if (suited.probes.size() + suited.goals.size() < study->probes.size() + study->goals.size())
        Q_EMIT announced(tr("The probes and goals of what was removed have gone with it."));
}

std::shared_ptr<const void> Document::subjectOf(const QString &subject)
{
    if (subject.isEmpty() || !m_subject || *m_subject != subject)
        m_subject = std::make_shared<QString>(subject);
    return m_subject;
}

} // namespace silt
