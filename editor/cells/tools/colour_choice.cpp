#include "editor/cells/tools/colour_choice.h"

#include "core/cells/engine/materials/dye.h"
#include "core/io/tr.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QWidgetAction>

namespace silt::cells {
namespace {

/// Returns an empty frame with a stroke through it.
QIcon swatchOfNoColour()
{
    constexpr int side = 72;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(140, 144, 152), 6));
    painter.drawRoundedRect(pixmap.rect().adjusted(4, 4, -4, -4), 12, 12);
    painter.drawLine(10, side - 10, side - 10, 10);
    painter.end();
    return pixmap;
}

QIcon swatchOfPaint(const ToolOptions &options)
{
    const ToolOptions::Values &values = options.values();
    if (values.colouring == Colouring::Rainbow) {
        std::vector<Rgb> colours;
        for (int hue = 0; hue < 360; hue += 60)
            colours.push_back(Dye{.isRainbow = true}.colourAt({hue, 0}, 0));
        return swatchOf({.colours = colours});
    }
    return values.colouring == Colouring::Chosen || options.tool() == ToolId::Tint
               ? swatchOf({.colours = {values.tint}})
               : swatchOfNoColour();
}

void addRecentColours(ToolOptions &options, QMenu &popup)
{
    constexpr int columns = 8;
    auto *grid = new QWidget;
    auto *layout = new QGridLayout(grid);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    layout->setColumnStretch(columns, 1);
    for (std::size_t index = 0; index < ToolOptions::maxRecentColours; ++index) {
        auto *button = new QToolButton;
        button->setObjectName("recentColour" + QString::number(index));
        button->setAccessibleName(Tr::tr("Recent colour %1").arg(index + 1));
        button->setIcon(swatchOfNoColour());
        button->setIconSize({20, 20});
        layout->addWidget(button, static_cast<int>(index) / columns,
                          static_cast<int>(index) % columns);
        QObject::connect(&popup, &QMenu::aboutToShow, button, [&options, button, index] {
            const std::vector<Rgb> &colours = options.recentColours();
            button->setEnabled(index < colours.size());
            if (index < colours.size()) {
                button->setIcon(swatchOf({.colours = {colours[index]}}));
                button->setToolTip(toQColor(colours[index]).name());
            }
        });
        QObject::connect(button, &QToolButton::clicked, &options, [&options, &popup, index] {
            popup.close();
            options.chooseColour(options.recentColours().at(index));
        });
    }
    auto *holder = new QWidgetAction(&popup);
    holder->setDefaultWidget(grid);
    popup.addAction(holder);
}

QAction *createColouringSwitch(ToolOptions &options, QObject *owner, const ActionSpec &spec,
                               Colouring colouring)
{
    QAction *action = createAction(owner, spec, [&options, colouring] {
        options.set(&ToolOptions::Values::colouring,
                    options.values().colouring == colouring ? Colouring::Material : colouring);
    });
    action->setCheckable(true);
    QObject::connect(&options, &ToolOptions::changed, action, [&options, action, colouring] {
        action->setChecked(options.values().colouring == colouring);
    });
    return action;
}

} // namespace

QWidget *createColourChoice(ToolOptions &options, QMenu &menu)
{
    auto *button = new QToolButton;
    const auto ask = [&options, button] {
        const QColor chosen =
            QColorDialog::getColor(toQColor(options.values().tint), button->window());
        if (chosen.isValid())
            options.chooseColour(Rgb::unpack(chosen.rgb()));
    };
    const QList<QAction *> commands{
        createAction(
            &menu, {"brush.chooseColour", Tr::tr("Choose a Colour…"), {}, {Qt::SHIFT | Qt::Key_C}},
            ask),
        createColouringSwitch(options, &menu,
                              {"brush.colour",
                               Tr::tr("Paint in Colour"),
                               {},
                               {Qt::SHIFT | Qt::Key_N},
                               Tr::tr("Choosing a material switches it off.")},
                              Colouring::Chosen),
        createColouringSwitch(options, &menu,
                              {.id = "brush.rainbow",
                               .text = Tr::tr("&Rainbow"),
                               .hint = Tr::tr("Colours go by place and, in a run, by time.")},
                              Colouring::Rainbow)};
    menu.addActions(commands);
    auto *popup = new QMenu(button);
    addRecentColours(options, *popup);
    popup->addActions(commands);

    button->setObjectName("paintColour");
    button->setText(Tr::tr("Colour"));
    button->setToolTip(Tr::tr("The colour to paint in. Choosing a material brings back its own."));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(popup);
    const auto show = [&options, button] { button->setIcon(swatchOfPaint(options)); };
    QObject::connect(&options, &ToolOptions::changed, button, show);
    QObject::connect(&options, &ToolOptions::toolChanged, button, show);
    show();
    return button;
}

} // namespace silt::cells
