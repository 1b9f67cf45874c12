#include "editor/shell/preferences/theme.h"

#include "editor/widgets/icons.h"

#include <QApplication>
#include <QIcon>
#include <QMainWindow>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>
#include <qdrawutil.h>

namespace silt {
namespace {

/// Adapts Fusion to have flat tool buttons, and details that are legible on a dark background.
class Style final : public QProxyStyle
{
public:
    Style()
        : QProxyStyle("Fusion")
    {
    }

    using QProxyStyle::polish;

    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        // A panel's buttons need the Tab key, as they may have commands that are in no menu. The
        // window's own bars only repeat its menus.
        if (const auto *bar = qobject_cast<QToolBar *>(widget->parent());
            bar && qobject_cast<QToolButton *>(widget)
            && !qobject_cast<QMainWindow *>(bar->parent()))
            widget->setFocusPolicy(Qt::TabFocus);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_PanelButtonTool)
            drawToolButton(*option, *painter);
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
            drawCheckBox(*option, *painter);
        else if (element == PE_IndicatorTabClose)
            drawTabCloser(*option, *painter);
        else if (element == PE_FrameDockWidget || element == PE_FrameMenu)
            qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::PlaceholderText));
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        switch (icon) {
        case SP_ToolBarHorizontalExtensionButton:
            return iconOf(Icon::More);
        case SP_ToolBarVerticalExtensionButton:
            return iconOf(Icon::More).pixmap(32).transformed(QTransform().rotate(90));
        case SP_TitleBarCloseButton:
            return iconOf(Icon::Close);
        case SP_TitleBarNormalButton:
            return iconOf(Icon::Float);
        case SP_MessageBoxInformation:
            return iconOf(Icon::Information);
        case SP_MessageBoxQuestion:
            return iconOf(Icon::Question);
        case SP_MessageBoxWarning:
            return iconOf(Icon::Warning, QApplication::palette().color(QPalette::BrightText));
        default:
            return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override
    {
        // The docks' tabs are narrower, so that five titles fit side by side.
        const bool isOfDocks =
            type == CT_TabBarTab && widget && qobject_cast<QMainWindow *>(widget->parent());
        if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
            tab && isOfDocks && contents.width() > contents.height())
            return {tab->fontMetrics.horizontalAdvance(tab->text) + 12, contents.height()};
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        if (metric == PM_TabBarTabHSpace && widget && qobject_cast<QMainWindow *>(widget->parent()))
            return 8;
        if (metric == PM_SmallIconSize && widget && widget->inherits("QDockWidgetTitleButton"))
            return 12;
        if (metric == PM_MenuPanelWidth)
            return 1;
        if (metric == PM_MessageBoxIconSize)
            return 32;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

private:
    static void drawCheckBox(const QStyleOption &option, QPainter &painter)
    {
        const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const bool isOn = option.state.testFlag(State_On);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(option.state.testFlag(State_Enabled) ? 1 : 0.4);
        painter.setPen(option.palette.color(isOn ? QPalette::Link : QPalette::PlaceholderText));
        painter.setBrush(isOn ? option.palette.highlight() : option.palette.base());
        painter.drawRoundedRect(box, 2, 2);
        if (isOn) {
            const auto at = [&](double x, double y) {
                return box.topLeft() + QPointF(x * box.width(), y * box.height());
            };
            painter.setPen(QPen(option.palette.highlightedText(), 1.6));
            painter.drawPolyline(QPolygonF{at(0.22, 0.52), at(0.43, 0.73), at(0.8, 0.28)});
        }
        painter.restore();
    }
    static void drawTabCloser(const QStyleOption &option, QPainter &painter)
    {
        drawToolButton(option, painter);
        iconOf(Icon::Close).paint(&painter, option.rect.adjusted(4, 4, -4, -4));
    }

    static void drawToolButton(const QStyleOption &option, QPainter &painter)
    {
        const bool isOn = option.state.testAnyFlags(State_On | State_Sunken);
        const bool isFocused = option.state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        if (!isOn && !isFocused && !option.state.testFlag(State_MouseOver))
            return;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isFocused ? QPen(option.palette.link(), 1) : Qt::NoPen);
        painter.setBrush(isOn ? option.palette.highlight() : option.palette.button());
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.restore();
    }
};

QPalette paletteOf(Theme theme)
{
    const auto either = [theme](QRgb dark, QRgb light) {
        return QColor(theme == Theme::Dark ? dark : light);
    };
    QPalette palette(either(0x383c47, 0xdcdfe5), either(0x282b33, 0xeceef2));
    palette.setColor(QPalette::Base, either(0x1e2027, 0xfcfcfd));
    palette.setColor(QPalette::AlternateBase, either(0x30343e, 0xe3e7ee));
    palette.setColor(QPalette::Dark, either(0x0c0d12, 0xb9bec9));
    palette.setColor(QPalette::Highlight, either(0x35639f, 0xa9c9f5));
    palette.setColor(QPalette::HighlightedText, either(0xffffff, 0x10131a));
    palette.setColor(QPalette::Link, either(0x7db4ff, 0x1a58b0));
    palette.setColor(QPalette::BrightText, either(0xffd166, 0x9c4a00));
    palette.setColor(QPalette::PlaceholderText, either(0x9499a6, 0x5b6170));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0xe3e5ea, 0x1d2027));
        palette.setColor(QPalette::Disabled, role, either(0x626775, 0x9ca1ad));
    }
    return palette;
}

} // namespace

void setUpApplication(Theme theme)
{
    QApplication::setApplicationDisplayName("Silt");
    QApplication::setDesktopFileName("org.silt.Silt");
    QApplication::setWindowIcon(QIcon(":/icons/silt.svg"));
    QApplication::setStyle(new Style);
    applyColours(theme);
}

void applyColours(Theme theme)
{
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
}

} // namespace silt
