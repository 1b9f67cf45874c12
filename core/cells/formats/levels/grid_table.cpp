#include "core/cells/formats/levels/grid_table.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/formats/csv_reader.h"
#include "core/io/text.h"

#include <QHash>

namespace silt::cells {
namespace {

struct Row
{
    qsizetype line = 0;
    qsizetype fields = 0;
    std::vector<MaterialId> cells; ///< up to the last field that is not blank
};

class Reader
{
public:
    explicit Reader(const MaterialTable &materials)
        : m_materials(materials)
        , m_names(materials)
    {
    }

    void add(qsizetype line, const QStringList &fields)
    {
        qsizetype filled = fields.size();
        while (filled > 0 && fields[filled - 1].isEmpty())
            --filled;
        Row &row = m_rows.emplace_back(Row{line, fields.size()});
        for (qsizetype column = 0; column < filled; ++column) {
            m_usesBlanks = m_usesBlanks || fields[column].isEmpty();
            row.cells.push_back(fields[column].isEmpty() ? MaterialId::Empty
                                                         : materialOf(fields[column], column));
        }
        m_width = std::max(m_width, static_cast<int>(filled));
        checkSize({std::max(m_width, 1), static_cast<int>(m_rows.size())});
    }

    Level finish()
    {
        Level level;
        const auto isShort = [this](const Row &row) {
            return !row.cells.empty() && std::ssize(row.cells) < m_width;
        };
        if (const auto cut = std::ranges::find_if(
                m_rows, [&](const Row &row) { return isShort(row) && row.fields < m_width; });
            cut != m_rows.end())
            throw Error(Tr::tr("line %1 has %2 fields, but another has %3")
                            .arg(cut->line)
                            .arg(cut->fields)
                            .arg(m_width));

        // If the file uses blank fields for air, a blank row is air too. Otherwise blank rows are
        // left out.
        if (m_usesBlanks || std::ranges::any_of(m_rows, isShort))
            m_width = std::max<int>(
                m_width, static_cast<int>(std::ranges::min(m_rows, {}, &Row::fields).fields));
        else
            level.report.note({Tr::tr("blank rows"),
                               {},
                               static_cast<std::int64_t>(std::erase_if(
                                   m_rows, [](const Row &row) { return row.cells.empty(); })),
                               Mapping::Fit::LeftOut});
        if (m_width == 0)
            throw Error(Tr::tr("it has no cells"));

        level.world = {{m_width, static_cast<int>(m_rows.size())}, m_names.table()};
        checkSize(level.world.size);
        level.layers = {{.content = CellLayer::generate(level.world.size, [this](Point place) {
                             const std::vector<MaterialId> &cells = m_rows[place.y].cells;
                             const bool hasInk =
                                 place.x < std::ssize(cells) && cells[place.x] != MaterialId::Empty;
                             return hasInk ? LayerCell{cells[place.x]} : LayerCell();
                         })}};
        QStringList texts = m_seen.keys();
        texts.sort(Qt::CaseInsensitive);
        for (const QString &text : std::as_const(texts))
            level.report.note(
                {text.toLower(), m_names.idOf(m_seen[text].material), m_seen[text].count});
        return level;
    }

private:
    struct Seen
    {
        MaterialId material{};
        std::int64_t count = 0;
    };

    MaterialId materialOf(const QString &text, qsizetype column)
    {
        constexpr qsizetype maxSpellings = 4096;
        auto seen = m_seen.find(text);
        if (seen == m_seen.end())
            seen = m_seen.insert(text, {withErrorContext(Tr::tr("field %1").arg(column + 1),
                                                         [&] { return lookUp(text); })});
        if (m_seen.size() > maxSpellings)
            throw Error(Tr::tr("it has more than %1 different values").arg(maxSpellings));
        ++seen->count;
        return seen->material;
    }

    MaterialId lookUp(const QString &text)
    {
        const auto count = static_cast<int>(m_materials.materials().size());
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); isNumber) {
            if (number != std::floor(number) || number < -1 || number > count)
                throw Error(Tr::tr("a material's number is from 1 to %1, or 0 for none, not “%2”")
                                .arg(count)
                                .arg(text.left(40)));
            return static_cast<MaterialId>(std::max(static_cast<int>(number), 0));
        }
        if (const std::optional<MaterialId> found = m_names.take(text.simplified()))
            return *found;
        QStringList ids;
        for (const MaterialId id : m_materials.ids())
            ids.append(m_names.idOf(id));
        throw Error(Tr::tr("there is no material “%1”; the nearest ids are: %2")
                        .arg(text.left(40), nearestOf(ids, text.toLower())));
    }

    const MaterialTable &m_materials;
    StandIns m_names;
    QHash<QString, Seen> m_seen;
    std::vector<Row> m_rows;
    int m_width = 0;
    bool m_usesBlanks = false;
};

} // namespace

Level readGridTable(const QByteArray &bytes, const MaterialTable &materials)
{
    Reader reader(materials);
    readCsv(bytes, maxSide, std::bind_front(&Reader::add, &reader));
    return reader.finish();
}

QByteArray writeGridTable(const CellSnapshot &world, GridFields fields)
{
    const CellTiles tiles = withAllCells(world.state, *world.setup.materials);
    QByteArray text;
    Box{{}, world.setup.size}.forEach([&](Point place) {
        const MaterialId id = cellAt(tiles, place).material;
        // An id needs no quotes, and no spreadsheet takes one for a formula.
        text += fields == GridFields::Ids
                    ? QByteArray::fromStdString((*world.setup.materials)[id].id)
                    : QByteArray::number(indexOf(id));
        text += place.x + 1 < world.setup.size.width ? ',' : '\n';
    });
    return text;
}

} // namespace silt::cells
