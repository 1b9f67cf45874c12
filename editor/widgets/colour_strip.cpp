#include "editor/widgets/colour_strip.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/swatch.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QToolButton>

namespace silt {

ColourStrip::ColourStrip(int maximum, QWidget *parent)
    : QWidget(parent)
    , m_add(new QToolButton)
    , m_remove(new QToolButton)
{
    constexpr int columns = 6;
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    const auto place = [&](QToolButton *button, const QString &id, const QString &name,
                           QPoint slot) {
        button->setObjectName(id);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setFixedSize(21, 21);
        layout->addWidget(button, slot.y(), slot.x());
    };
    for (int index = 0; index < maximum; ++index) {
        QToolButton *button = m_buttons.emplace_back(new QToolButton);
        place(button, "colour" + QString::number(index), tr("Colour %1").arg(index + 1),
              {index % columns, index / columns});
        connect(button, &QToolButton::clicked, this, [this, index] { pick(index); });
    }
    layout->setColumnStretch(columns, 1);
    place(m_add, "addColour", tr("Add a colour"), {columns + 1, 0});
    place(m_remove, "removeColour", tr("Remove the last colour"), {columns + 2, 0});
    m_add->setIcon(iconOf(Icon::Add));
    m_remove->setIcon(iconOf(Icon::Remove));
    m_add->setHidden(maximum == 1);
    m_remove->setHidden(maximum == 1);
    connect(m_add, &QToolButton::clicked, this, [this] { pick(m_colours.size()); });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        setColours({m_colours.begin(), std::prev(m_colours.end())});
        Q_EMIT edited();
    });
}

void ColourStrip::setColours(const std::vector<Rgb> &colours)
{
    if (std::exchange(m_colours, colours) == colours)
        return;
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < colours.size());
        if (index < colours.size())
            m_buttons[index]->setIcon(swatchOf({.colours = {colours[index]}}));
    }
    m_add->setEnabled(colours.size() < m_buttons.size());
    m_remove->setEnabled(colours.size() > 1);
}

void ColourStrip::pick(std::size_t index)
{
    std::vector<Rgb> colours = m_colours;
    colours.resize(std::max(colours.size(), index + 1), colours.back());
    const QColor chosen = QColorDialog::getColor(toQColor(colours[index]), this);
    if (!chosen.isValid())
        return;
    colours[index] = Rgb::unpack(chosen.rgb());
    setColours(colours);
    Q_EMIT edited();
}

} // namespace silt
