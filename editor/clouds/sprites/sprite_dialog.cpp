#include "editor/clouds/sprites/sprite_dialog.h"

#include "core/clouds/design/limits.h"
#include "core/formats/palette.h"
#include "core/io/files.h"
#include "editor/clouds/sprites/animator.h"
#include "editor/clouds/sprites/sprite_preview.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"

#include <QPushButton>

namespace silt::clouds {
namespace {

Form::Range rangeOf(Range range, double step, const QString &unit = {})
{
    return {range.lowest, range.highest, step, unit};
}

class SpriteDialog final : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(silt::clouds::SpriteDialog)

public:
    SpriteDialog(QWidget *parent, const QString &title, Animator::Request request)
        : FormDialog(parent, title)
        , m_request(std::move(request))
        , m_preview(new SpritePreview)
    {
        addPreview(m_preview);
        addFrameRows();
        addCameraRows();
        addColourRows();
        form().addReading({"failure"}, [this] {
            return m_failure.isEmpty() ? std::nullopt : std::optional(m_failure);
        });
        followPointer();
        connect(&form(), &Form::edited, this, [this](const QString &rowId) {
            // A loop of the first ticks would light its fire anew in each lap.
            if (Timing &timing = m_sprite.timing;
                rowId == "loop" && timing.isLoop && timing.start <= 1)
                timing.start = 2 * ticksPerSecond;
            m_failure.clear();
            m_animator.request(m_request);
        });
        connect(&m_animator, &Animator::ready, this, [this](const Animator::Result &result) {
            m_preview->setAnimation(result.value);
            m_failure = result.failure;
            if (result.value)
                m_frame = result.value->frame;
            form().refreshReadings();
        });
        m_animator.request(m_request);
    }

    std::optional<SpriteSetup> ask()
    {
        const auto remark = [this] {
            const Size layout = layoutOf(m_sprite);
            return tr("It plays for %L1 s. Its sheet has %2 × %3 pixels.")
                .arg(1.0 * m_sprite.timing.frames * m_sprite.timing.ticksAFrame / ticksPerSecond, 0,
                     'f', 2)
                .arg(layout.width * m_sprite.size.width)
                .arg(layout.height * m_sprite.size.height);
        };
        return FormDialog::ask(remark) ? std::optional(m_sprite) : std::nullopt;
    }

    void accept() override
    {
        if (m_failure.isEmpty())
            FormDialog::accept();
    }

private:
    template<typename Value>
    static Ref<Value> refTo(Value &value)
    {
        return [&value] { return &value; };
    }

    void addFrameRows()
    {
        const Form::Range side = rangeOf(limits::side, 8, tr("pixels"));
        form().addWhole({"width", tr("Width")}, refTo(m_sprite.size.width), side);
        form().addWhole({"height", tr("Height")}, refTo(m_sprite.size.height), side);
        Timing &timing = m_sprite.timing;
        form().addWhole({"frames", tr("Frames")}, refTo(timing.frames), rangeOf(limits::frames, 1));
        form().addWhole({"every", tr("Ticks apart")}, refTo(timing.ticksAFrame),
                        rangeOf(limits::frames, 1));
        form().addWhole({"from", tr("First tick"), tr("A world from before it plays on to it.")},
                        refTo(timing.start), rangeOf(limits::lead, 10));
        form().addFlag({"loop", tr("Seamless loop"), tr("The last frame leads into the first.")},
                       refTo(timing.isLoop));
    }

    void addCameraRows()
    {
        SpriteCamera &camera = m_sprite.camera;
        form().addHeading(tr("Camera"), [] { return true; });
        form().addNumber({"yaw", tr("Yaw")}, refTo(camera.yaw), rangeOf(limits::yaw, 15, "°"));
        form().addNumber({"pitch", tr("Pitch")}, refTo(camera.pitch),
                         rangeOf(limits::pitch, 5, "°"));
        form().addWhole({"directions", tr("Directions"), tr("Each gets a row of the sheet.")},
                        refTo(m_sprite.directions), rangeOf(limits::directions, 1));
        form().addFlag({"orthographic", tr("Orthographic")}, refTo(camera.isOrthographic));
        form().addCheck(
            {"whole", tr("Frame the whole effect")},
            [&camera] { return std::optional(!camera.frame); },
            [this, &camera](bool isOn) {
                camera.frame = isOn ? std::nullopt : std::optional(m_frame);
            });
        form().addNumber({"frameHeight", tr("Height in view")},
                         memberOf(valueOf(refTo(camera.frame)), &SpriteFrame::height),
                         rangeOf(limits::room, 0.1, tr("m")));
    }

    void addColourRows()
    {
        form().addHeading(tr("Colours and files"), [] { return true; });
        const Ref<std::optional<int>> limit = [this] {
            return m_sprite.palette.empty() ? &m_sprite.colours : nullptr;
        };
        form().addWhole({"colours", tr("Colours")},
                        form().addOptional({"limitsColours", tr("Limit the colours")}, limit, 8),
                        rangeOf(limits::colours, 1));
        auto *button = new QPushButton;
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this] { switchPalette(); });
        form().addRow({"palette"}, button, [this, button] {
            button->setText(m_sprite.palette.empty()
                                ? tr("Use a &Palette File…")
                                : tr("Drop the &Palette of %1").arg(m_sprite.palette.size()));
            return true;
        });
        form().addFlag({"normals", tr("Normal map beside a sheet")}, refTo(m_sprite.hasNormalMap));
        form().addFlag({"atlas", tr("Aseprite JSON beside a sheet")}, refTo(m_sprite.hasAtlas));
    }

    void switchPalette()
    {
        if (!m_sprite.palette.empty()) {
            m_sprite.palette.clear();
        } else if (const std::optional<QString> path =
                       askToOpen(this, tr("Use a Palette"),
                                 tr("Palettes (%1)").arg("*.gpl *.hex *.pal *.txt *.png"))) {
            runJob(this, {tr("Reading…"), tr("The palette could not be read.")},
                   [&](const Progress &) {
                       m_sprite.palette =
                           withErrorContext(*path, [&] { return decodePalette(readFile(*path)); });
                   });
        }
        Q_EMIT form().edited("palette");
    }

    void followPointer()
    {
        const auto within = [](double value, Range range) {
            return std::clamp(value, range.lowest, range.highest);
        };
        connect(m_preview, &SpritePreview::turned, this, [this, within](QPointF degrees) {
            SpriteCamera &camera = m_sprite.camera;
            camera.yaw = std::remainder(camera.yaw + degrees.x(), 360);
            camera.pitch = within(camera.pitch + degrees.y(), limits::pitch);
            Q_EMIT form().edited("yaw");
        });
        connect(m_preview, &SpritePreview::panned, this, [this](QPointF shares) {
            SpriteFrame &frame = fixedFrame();
            const glm::dmat3 axes = perspectiveOf(m_sprite, frame, {}).axes();
            frame.centre = glm::clamp(
                frame.centre + axes * glm::dvec3(shares.x(), shares.y(), 0) * frame.height,
                limits::place.lowest, limits::place.highest);
            Q_EMIT form().edited("whole");
        });
        connect(m_preview, &SpritePreview::zoomed, this, [this, within](double factor) {
            fixedFrame().height = within(fixedFrame().height / factor, limits::room);
            Q_EMIT form().edited("frameHeight");
        });
    }

    SpriteFrame &fixedFrame()
    {
        std::optional<SpriteFrame> &frame = m_sprite.camera.frame;
        return frame ? *frame : frame.emplace(m_frame);
    }

    Animator::Request m_request;
    SpriteSetup &m_sprite = m_request.sprite;
    SpriteFrame m_frame; ///< of the preview on show
    QString m_failure;
    SpritePreview *m_preview;
    Animator m_animator;
};

SpriteSetup firstSpriteOf(const Document &document, const Snapshot &world)
{
    SpriteSetup sprite;
    // Emitters have made nothing before the first tick, which would give a blank frame.
    sprite.timing.start = CloudSnapshot::of(world).state.count() == 0 ? 1 : 0;
    if (const std::optional<Viewpoint> &viewpoint = document.viewpoint())
        sprite.camera = {std::round(viewpoint->yaw), std::round(viewpoint->pitch)};
    return sprite;
}

} // namespace

std::optional<SpriteSetup> askForSprite(QWidget *parent, const QString &title,
                                        CloudToolContext &context, const SnapshotPointer &world)
{
    const std::optional<SpriteSetup> sprite =
        SpriteDialog(parent, title,
                     {world,
                      context.world().sprite.value_or(firstSpriteOf(context.document(), *world)),
                      context.values().style})
            .ask();
    if (sprite)
        context.changeWorld(Tr::tr("Set Up the Sprite"), {},
                            [&](WorldSetup &setup) { setup.sprite = sprite; });
    return sprite;
}

} // namespace silt::clouds
