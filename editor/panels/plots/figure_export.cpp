#include "editor/panels/plots/figure_export.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/run/study_text.h"
#include "editor/panels/plots/drawing.h"
#include "editor/panels/plots/plot_font.h"

#include <QBuffer>
#include <QPdfWriter>
#include <qcustomplot.h>

namespace silt {
namespace {

constexpr QSize paperSize(760, 420);

/// Adds the legend below the curves, and returns how many rows it has.
int addLegend(QCustomPlot &plot, const Figure &figure)
{
    constexpr int sampleWidth = 50;
    const QFontMetrics metrics(plotFont());
    int widest = 0;
    for (int index = 0; const Series &series : figure.series) {
        QString name = series.title().simplified();
        if (series.state == Series::State::LeftOut && !series.points.empty())
            name = Tr::tr("%1: about %2, not drawn").arg(name, toText(series.points.back().y()));
        name = metrics.elidedText(name, Qt::ElideMiddle, paperSize.width() / 2 - 2 * sampleWidth);
        plot.graph(index++)->setName(name);
        widest = std::max(widest, metrics.horizontalAdvance(name));
    }
    QCPLegend &legend = *plot.legend;
    plot.plotLayout()->addElement(1, 0, &legend);
    plot.plotLayout()->setRowStretchFactor(1, 0.001);
    legend.setVisible(true);
    legend.setFont(plotFont());
    legend.setBorderPen(Qt::NoPen);
    legend.setIconSize(32, metrics.height());
    legend.setRowSpacing(2);
    const int columns = (paperSize.width() - 20) / (widest + sampleWidth);
    for (int index = 0; index < plot.graphCount(); ++index)
        legend.addElement(index / columns, index % columns,
                          new QCPPlottableLegendItem(&legend, plot.graph(index)));
    return legend.rowCount();
}

/// Returns the size of the paper, which grows for a long legend so that the curves keep their room.
QSize drawForPaper(QCustomPlot &plot, const Figure &figure)
{
    constexpr int rowsThatFit = 3;
    QPalette paper(QColor(0xd8dadf), Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    paper.setColor(QPalette::PlaceholderText, Qt::black);
    plot.setViewport({{}, paperSize});
    applyStyle(plot, paper);
    plot.plotLayout()->setMargins({8, 8, 12, 4});
    drawFigure(plot, figure, paper, 1.5);
    for (int index = 0; index < plot.graphCount(); ++index)
        plot.graph(index)->setAdaptiveSampling(false);
    const int moreRows = std::max(addLegend(plot, figure) - rowsThatFit, 0);
    return paperSize + QSize(0, moreRows * (QFontMetrics(plotFont()).height() + 2));
}

QByteArray pictureOf(const Figure &figure, bool isPdf)
{
    QCustomPlot plot;
    const QSize size = drawForPaper(plot, figure);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (!isPdf) {
        plot.toPixmap(size.width(), size.height(), 2).save(&bytes, "png");
        return bytes.data();
    }
    QPdfWriter pdf(&bytes);
    pdf.setCreator("Silt");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(size) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QCPPainter painter(&pdf);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, size.width(), size.height());
    painter.end();
    return bytes.data();
}

} // namespace

void exportFigure(const Figure &figure, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    withErrorContext(path, [&] {
        if (suffix != "csv" && suffix != "png" && suffix != "pdf")
            throw Error(Tr::tr("a plot exports to a .png, .pdf or .csv file"));
        writeOutput(path, suffix == "csv" ? csvOf(figure) : pictureOf(figure, suffix == "pdf"));
    });
}

} // namespace silt
