#include "editor/panels/plots/figure_export.h"

#include "core/scene/error.h"
#include "core/scene/file_writer.h"
#include "editor/panels/plots/drawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <qcustomplot.h>

namespace silt {
namespace {

constexpr QSize paperSize(760, 420);

void drawForPaper(QCustomPlot &plot, const Figure &figure)
{
    QPalette paper(QColor(0xd8dadf), Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    paper.setColor(QPalette::PlaceholderText, Qt::black);
    plot.resize(paperSize);
    plot.setViewport({{}, paperSize});
    applyStyle(plot, paper);
    placeLegend(plot);

    drawSeries(plot, figure, paper, 1.5);

    constexpr int rows = 18;
    for (int index = 0; index < plot.graphCount(); ++index) {
        plot.graph(index)->setAdaptiveSampling(false);
        plot.legend->addElement(index % rows, index / rows,
                                new QCPPlottableLegendItem(plot.legend, plot.graph(index)));
    }
    plot.legend->expandTo(plot.legend->rowCount() + 1, 1);
    plot.legend->setRowStretchFactor(plot.legend->rowCount() - 1, 1000);
    // Once to lay it out, as the axes go by the room that they have.
    plot.replot();
    drawAxes(plot, figure);
}

QByteArray pictureOf(const Figure &figure, bool isPdf)
{
    QCustomPlot plot;
    drawForPaper(plot, figure);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (!isPdf) {
        plot.toPixmap(paperSize.width(), paperSize.height(), 2).save(&bytes, "png");
        return bytes.data();
    }
    QPdfWriter pdf(&bytes);
    pdf.setCreator("Silt");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(paperSize) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QCPPainter painter(&pdf);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, paperSize.width(), paperSize.height());
    painter.end();
    return bytes.data();
}

} // namespace

void exportFigure(const Figure &figure, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    blaming(path, [&] {
        if (suffix != "csv" && suffix != "png" && suffix != "pdf")
            throw Error(Tr::tr("a plot exports to a .png, .pdf or .csv file"));
        writeOutput(path, suffix == "csv" ? csvOf(figure) : pictureOf(figure, suffix == "pdf"));
    });
}

} // namespace silt
