#include "editor/cells/tools/tool_controls.h"

#include "core/io/tr.h"
#include "editor/cells/objects/type_choice.h"
#include "editor/cells/tools/colour_choice.h"
#include "editor/cells/tools/tool_list.h"

#include <QActionGroup>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace silt::cells {
namespace {

using Values = ToolOptions::Values;

/// Builds the bar of options, each of which shows only with the tools that use it.
class OptionsBar
{
public:
    OptionsBar(ToolOptions &options, QToolBar &bar, QMenu &menu)
        : m_options(options)
        , m_bar(bar)
        , m_menu(menu)
    {
    }

    void addNumber(std::optional<Control> control, const QString &id, const QString &label,
                   int maximum, const std::function<int()> &value,
                   const std::function<void(int)> &setValue)
    {
        auto *number = new QSpinBox;
        number->setObjectName(id);
        number->setAccessibleName(label);
        number->setRange(1, maximum);
        leaveKeysToShortcuts(*number, [](const QString &key) { return !key.front().isDigit(); });
        auto *caption = new QLabel(label);
        caption->setContentsMargins(8, 0, 4, 0);
        addWidget(control, caption);
        if (control) {
            auto *slider = new QSlider(Qt::Horizontal);
            slider->setObjectName(id + "Slider");
            slider->setAccessibleName(label);
            slider->setRange(1, maximum);
            slider->setFixedWidth(64);
            slider->setFocusPolicy(Qt::NoFocus);
            QObject::connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
            QObject::connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
            addWidget(control, slider);
        }
        addWidget(control, number);
        follow(number, [=] { number->setValue(value()); });
        QObject::connect(number, &QSpinBox::valueChanged, &m_options, setValue);
    }

    void addNumber(std::optional<Control> control, const QString &id, const QString &label,
                   int maximum, int Values::*member)
    {
        addNumber(
            control, id, label, maximum,
            [&options = m_options, member] { return options.values().*member; },
            [&options = m_options, member](int value) { options.set(member, value); });
    }

    void addToggle(std::optional<Control> control, const ActionSpec &spec,
                   const std::function<bool()> &isOn, const std::function<void()> &toggle)
    {
        QAction *action = createAction(&m_bar, spec, toggle);
        action->setCheckable(true);
        follow(action, [=] { action->setChecked(isOn()); });
        m_menu.addAction(action);
        // The bar gets a separate button, so that hiding it leaves the menu entry and its key.
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        addWidget(control, button);
    }

    void addToggle(std::optional<Control> control, const ActionSpec &spec, bool Values::*member)
    {
        addToggle(
            control, spec, [&options = m_options, member] { return options.values().*member; },
            [&options = m_options, member] { options.set(member, !(options.values().*member)); });
    }

    void addWidget(std::optional<Control> control, QWidget *widget)
    {
        QAction *holder = m_bar.addWidget(widget);
        if (!control)
            return;
        const auto show = [holder, &options = m_options, tools = m_tools, wanted = *control] {
            holder->setVisible(
                std::ranges::count((*tools)[static_cast<std::size_t>(options.tool())].controls,
                                   wanted)
                > 0);
        };
        QObject::connect(&m_options, &ToolOptions::toolChanged, holder, show);
        show();
    }

private:
    void follow(QObject *control, const std::function<void()> &show)
    {
        QObject::connect(&m_options, &ToolOptions::changed, control, show);
        show();
    }

    ToolOptions &m_options;
    QToolBar &m_bar;
    QMenu &m_menu;
    std::shared_ptr<const std::vector<ToolSpec>> m_tools =
        std::make_shared<std::vector<ToolSpec>>(toolList());
};

/// Adds one button that opens a list of tools, and shows the one that was chosen last.
void addSharedButton(QToolBar &bar, const QList<QAction *> &tools)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    button->setPopupMode(QToolButton::InstantPopup);
    button->addActions(tools);
    button->setDefaultAction(tools.front());
    for (QAction *tool : tools)
        QObject::connect(tool, &QAction::triggered, button,
                         [=] { button->setDefaultAction(tool); });
    bar.addWidget(button);
}

void addToolButtons(ToolOptions &options, QToolBar &bar, QMenu &menu)
{
    // A lower screen has no room for a button for each object and each joint.
    constexpr int heightForAll = 1160;
    const bool isCramped = bar.screen()->availableSize().height() < heightForAll;
    QList<QAction *> boxes;
    QList<QAction *> joints;
    auto *group = new QActionGroup(&bar);
    for (const ToolSpec &tool : toolList()) {
        QAction *action =
            createAction(&bar, tool.action, [&options, id = tool.id] { options.setTool(id); });
        action->setCheckable(true);
        group->addAction(action);
        const auto show = [&options, action, id = tool.id] {
            action->setChecked(options.tool() == id);
            action->setEnabled(id != ToolId::Stamp || options.stamp());
        };
        QObject::connect(&options, &ToolOptions::toolChanged, action, show);
        show();
        menu.addAction(action);
        if (isCramped && tool.id >= ToolId::Emitter) {
            (tool.id < ToolId::Hinge ? boxes : joints).append(action);
            continue;
        }
        if (tool.startsGroup)
            bar.addSeparator();
        bar.addAction(action);
    }
    if (isCramped) {
        bar.addSeparator();
        addSharedButton(bar, boxes);
        addSharedButton(bar, joints);
    }
}

void addBrushOptions(ToolOptions &options, OptionsBar &bar, QMenu &menu)
{
    bar.addToggle(
        Control::Shape,
        {"brush.square", Tr::tr("&Square Brush"), Icon::Square, {Qt::SHIFT | Qt::Key_B}},
        [&] { return options.values().brush.shape == Brush::Shape::Square; },
        [&] {
            const auto [shape, size] = options.values().brush;
            options.set(
                &Values::brush,
                {shape == Brush::Shape::Round ? Brush::Shape::Square : Brush::Shape::Round, size});
        });
    bar.addToggle(Control::Filled,
                  {"shape.filled",
                   Tr::tr("&Filled"),
                   {},
                   {Qt::Key_F},
                   Tr::tr("Otherwise an outline, as thick as the size.")},
                  &Values::isFilled);
    bar.addNumber(
        Control::Size, "brushSize", Tr::tr("Size"), Brush::maxSize,
        [&] { return options.values().brush.size; }, [&](int size) { options.setBrushSize(size); });
    menu.addAction(createAction(&menu,
                                {"brush.grow", Tr::tr("&Larger Brush"), {}, {Qt::Key_BracketRight}},
                                [&] { options.grow(); }));
    menu.addAction(
        createAction(&menu, {"brush.shrink", Tr::tr("S&maller Brush"), {}, {Qt::Key_BracketLeft}},
                     [&] { options.shrink(); }));
    bar.addNumber(Control::Density, "brushDensity", Tr::tr("Density %"), 100,
                  &Values::densityPercent);
    bar.addNumber(Control::Spray, "sprayFlow", Tr::tr("Flow %"), 100, &Values::sprayPercent);
}

void addInkOptions(ToolOptions &options, OptionsBar &bar)
{
    constexpr int maxTextLength = 120;
    auto *text = new QLineEdit(options.values().text);
    text->setObjectName("toolText");
    text->setAccessibleName(Tr::tr("Text"));
    text->setMaxLength(maxTextLength);
    text->setFixedWidth(180);
    QObject::connect(text, &QLineEdit::textChanged, &options,
                     [&](const QString &typed) { options.set(&Values::text, typed); });
    bar.addWidget(Control::Text, text);
    bar.addNumber(Control::Text, "textHeight", Tr::tr("Height"), 200, &Values::textHeight);

    bar.addToggle(
        Control::Replace,
        {"brush.replace",
         Tr::tr("Re&place"),
         {},
         {Qt::Key_R},
         Tr::tr("In a run, paint over what is there instead of filling only empty cells.")},
        &Values::replaces);
}

} // namespace

void addToolControls(ToolOptions &options, const EditorPlaces &places)
{
    QMenu &settings = *places.toolMenu.addMenu(Tr::tr("Options"));
    places.toolMenu.addSeparator();
    addToolButtons(options, places.toolBar, places.toolMenu);
    OptionsBar bar(options, places.optionsBar, settings);
    addTypeMenu(options, places.toolMenu);
    bar.addWidget(Control::Type, createTypeChoice(options));
    bar.addWidget(Control::Colour, createColourChoice(options, settings));
    addBrushOptions(options, bar, settings);
    addInkOptions(options, bar);
    bar.addToggle(
        Control::Mirror,
        {"mirror.across", Tr::tr("Mirror Left and Right"), Icon::MirrorAcross, {Qt::Key_X}},
        &Values::mirrorsAcross);
    bar.addToggle(Control::Mirror,
                  {"mirror.down", Tr::tr("Mirror Top and Bottom"), Icon::MirrorDown, {Qt::Key_Y}},
                  &Values::mirrorsDown);
    OptionsBar(options, places.optionsBar, places.selectMenu)
        .addToggle(Control::Layers,
                   {"select.allLayers",
                    Tr::tr("All Layers"),
                    {},
                    {Qt::SHIFT | Qt::Key_Y},
                    Tr::tr("A selection takes the cells of all visible, unlocked layers and the "
                           "objects among them, and not only those of the current layer.")},
                   &Values::spansLayers);
    places.selectMenu.addSeparator();
    places.optionsBar.addSeparator();
    bar.addToggle({}, {"grid.show", Tr::tr("Show &Grid"), Icon::Grid, {Qt::CTRL | Qt::Key_G}},
                  &Values::showsGrid);
    bar.addToggle({},
                  {"grid.snap",
                   Tr::tr("S&nap to Grid"),
                   Icon::Snap,
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                   Tr::tr("For lines, shapes, text, boxes, moves and stamps.")},
                  &Values::snaps);
    bar.addNumber({}, "gridSide", Tr::tr("Grid"), 256, &Values::gridSide);
    QAction *asSeen = createAction(
        &places.viewMenu,
        {.id = "view.parallax",
         .text = Tr::tr("Paint Backdrops as Seen"),
         .hint = Tr::tr("A backdrop behind the world keeps its parallax while you paint on it.")},
        [&options] { options.set(&Values::keepsParallax, !options.values().keepsParallax); });
    asSeen->setCheckable(true);
    places.viewMenu.addAction(asSeen);
    places.viewMenu.addSeparator();
}

void drawGuides(const Values &values, Size world, const FlatCamera &camera, QPainter &painter)
{
    constexpr int closestLines = 4;
    const QRect shown = camera.worldRect() & QRect({}, camera.viewport());
    const QRect cells = camera.visibleCells();
    const auto upright = [&](int x, const QColor &colour) {
        painter.fillRect(x, shown.top(), 1, shown.height(), colour);
    };
    const auto level = [&](int y, const QColor &colour) {
        painter.fillRect(shown.left(), y, shown.width(), 1, colour);
    };
    if (const int side = values.gridSide;
        values.showsGrid && side * camera.zoom() >= closestLines) {
        const QColor faint(255, 255, 255, 44);
        for (int x = divideRoundingUp(cells.left(), side) * side; x <= cells.right(); x += side)
            upright(camera.cornerOf({x, 0}).x(), faint);
        for (int y = divideRoundingUp(cells.top(), side) * side; y <= cells.bottom(); y += side)
            level(camera.cornerOf({0, y}).y(), faint);
    }
    const QPoint middle = (camera.cornerOf({}) + camera.cornerOf({world.width, world.height})) / 2;
    const QColor axis(255, 120, 220, 170);
    if (values.mirrorsAcross)
        upright(middle.x(), axis);
    if (values.mirrorsDown)
        level(middle.y(), axis);
}

} // namespace silt::cells
