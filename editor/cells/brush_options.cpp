#include "editor/cells/brush_options.h"

#include "editor/widgets/actions.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>

namespace silt::cells {
namespace {

/// A labelled slider with its number beside it. Returns the number.
QSpinBox *addSlider(QToolBar &bar, const QString &id, const QString &label, int most, int value)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id + "Slider");
    slider->setAccessibleName(label);
    slider->setRange(1, most);
    slider->setValue(value);
    slider->setFixedWidth(110);
    slider->setFocusPolicy(Qt::NoFocus);
    auto *number = new QSpinBox;
    number->setObjectName(id);
    number->setAccessibleName(label);
    number->setRange(1, most);
    number->setValue(value);
    leaveKeysToShortcuts(*number, [](const QString &key) { return !key.front().isDigit(); });
    QObject::connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
    QObject::connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    auto *caption = new QLabel(label);
    caption->setContentsMargins(8, 0, 4, 0);
    bar.addWidget(caption);
    bar.addWidget(slider);
    bar.addWidget(number);
    return number;
}

} // namespace

void BrushOptions::grow()
{
    setSize(m_brush.size + std::max(1, m_brush.size / 6));
}

void BrushOptions::shrink()
{
    setSize(m_brush.size - std::max(1, m_brush.size / 7));
}

void BrushOptions::addControls(QToolBar &bar, QMenu &menu)
{
    addEffects(bar, menu);
    addShapes(bar, menu);

    QSpinBox *size = addSlider(bar, "brushSize", tr("Size"), Brush::largestSize, m_brush.size);
    size->setToolTip(tr("The brush's width in cells ([ and ], or Down and Up)"));
    connect(size, &QSpinBox::valueChanged, this, &BrushOptions::setSize);
    connect(this, &BrushOptions::brushChanged, size,
            [this, size] { size->setValue(m_brush.size); });
    menu.addAction(createAction(
        &bar, {"brush.grow", tr("&Larger Brush"), {}, {Qt::Key_BracketRight}}, [this] { grow(); }));
    menu.addAction(createAction(&bar,
                                {"brush.shrink", tr("S&maller Brush"), {}, {Qt::Key_BracketLeft}},
                                [this] { shrink(); }));

    QSpinBox *density = addSlider(bar, "brushDensity", tr("Density"), 100, m_densityPercent);
    density->setSuffix(tr("%"));
    density->setToolTip(tr("Below 100% the brush sprays, or heats, cools and blows more gently"));
    connect(density, &QSpinBox::valueChanged, this,
            [this](int percent) { m_densityPercent = percent; });

    QAction *replace = createAction(
        &bar,
        {"brush.replace",
         tr("Re&place"),
         {},
         {Qt::Key_R},
         tr("In a run, paint over what is there instead of filling only empty cells.")},
        [this] {
            m_mode = m_mode == PaintMode::Replace ? PaintMode::FillEmpty : PaintMode::Replace;
        });
    replace->setCheckable(true);
    replace->setChecked(m_mode == PaintMode::Replace);
    bar.addSeparator();
    bar.addAction(replace);
    menu.addSeparator();
    menu.addAction(replace);
}

void BrushOptions::setSize(int size)
{
    m_brush.size = std::clamp(size, 1, Brush::largestSize);
    Q_EMIT brushChanged();
}

void BrushOptions::setEffect(Effect effect)
{
    m_effect = effect;
    Q_EMIT effectChanged();
}

void BrushOptions::addEffects(QToolBar &bar, QMenu &menu)
{
    auto *group = new QActionGroup(&bar);
    const auto add = [&](Effect effect, const ActionSpec &spec) {
        QAction *action = createAction(&bar, spec, [this, effect] { setEffect(effect); });
        action->setCheckable(true);
        action->setChecked(m_effect == effect);
        connect(this, &BrushOptions::effectChanged, action,
                [=, this] { action->setChecked(m_effect == effect); });
        group->addAction(action);
    };
    add(Effect::Paint, {"tool.paint", tr("P&aint"), Icon::Brush, {Qt::Key_P}});
    add(Effect::Heat, {"tool.heat",
                       tr("&Heat"),
                       Icon::Heat,
                       {Qt::Key_H},
                       tr("Warm the cells under the brush. The right button cools.")});
    add(Effect::Cool, {"tool.cool",
                       tr("&Cool"),
                       Icon::Cool,
                       {Qt::Key_C},
                       tr("Cool the cells under the brush. The right button warms.")});
    add(Effect::Wind, {"tool.wind",
                       tr("&Wind"),
                       Icon::Wind,
                       {Qt::Key_W},
                       tr("In a run, blow the way that you drag.")});
    bar.addActions(group->actions());
    bar.addSeparator();
    menu.addActions(group->actions());
    menu.addSeparator();
}

void BrushOptions::addShapes(QToolBar &bar, QMenu &menu)
{
    auto *group = new QActionGroup(&bar);
    const auto add = [&](Brush::Shape shape, const ActionSpec &spec) {
        QAction *action = createAction(&bar, spec, [this, shape] {
            m_brush.shape = shape;
            Q_EMIT brushChanged();
        });
        action->setCheckable(true);
        action->setChecked(m_brush.shape == shape);
        group->addAction(action);
    };
    add(Brush::Shape::Round, {"brush.round", tr("&Round Brush"), Icon::Round, {Qt::Key_B}});
    add(Brush::Shape::Square,
        {"brush.square", tr("&Square Brush"), Icon::Square, {Qt::SHIFT | Qt::Key_B}});
    bar.addActions(group->actions());
    menu.addActions(group->actions());
    menu.addSeparator();
}

} // namespace silt::cells
