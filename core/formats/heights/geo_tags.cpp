#include "core/formats/heights/geo_tags.h"

#include "core/io/tr.h"

#include <QRegularExpression>
#include <cmath>
#include <pugixml.hpp>

namespace silt {
namespace {

enum GeoTag {
    PixelScale = 33550,
    TiePoints = 33922,
    Transformation = 34264,
    KeyDirectory = 34735,
    GdalMetadata = 42112,
    GdalNoData = 42113,
};

enum class GeoKey { ModelType = 1024, LinearUnit = 3076, VerticalUnit = 4099 };

constexpr int geographicModel = 2;
constexpr double metresAFoot = 0.3048;

/// Returns 0 if the key is missing.
int geoKeyOf(const TiffFile &file, GeoKey key)
{
    // After a header, each key has four numbers: its id, where its value is, a count and the value.
    const auto numbers = file.list<std::uint16_t>(KeyDirectory, TIFF_SHORT);
    for (std::size_t at = 4; at + 4 <= numbers.size(); at += 4) {
        if (numbers[at] == static_cast<int>(key) && numbers[at + 1] == 0)
            return numbers[at + 3];
    }
    return 0;
}

/// `code` is the unit's EPSG code.
std::optional<double> metresOfUnit(int code)
{
    switch (code) {
    case 9001:
        return 1;
    case 9002:
        return metresAFoot;
    case 9003:
        return 1200.0 / 3937;
    case 9036:
        return 1000;
    default:
        return std::nullopt;
    }
}

std::optional<double> metresOfUnit(const QString &name)
{
    for (const auto &[pattern, metres] : {std::pair("^(m|met(er|re)s?)\\b", 1.0),
                                          {"^(mm\\b|milli)", 0.001},
                                          {"^(cm\\b|centi)", 0.01},
                                          {"^(dm\\b|deci)", 0.1},
                                          {"^(km\\b|kilo)", 1000.0},
                                          {"^ft|foot|feet", metresAFoot}}) {
        if (name.trimmed().toLower().contains(QRegularExpression(pattern)))
            return metres;
    }
    return std::nullopt;
}

void readSpacing(const TiffFile &file, GeoTags &tags)
{
    const auto scale = file.list<double>(PixelScale, TIFF_DOUBLE);
    const auto ties = file.list<double>(TiePoints, TIFF_DOUBLE);
    const auto matrix = file.list<double>(Transformation, TIFF_DOUBLE);
    const double middleRow = file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH) / 2.0;
    Spacing step;
    double latitude = 0;
    if (scale.size() >= 2) {
        step = {std::abs(scale[0]), std::abs(scale[1])};
        latitude = ties.size() >= 6 ? ties[4] - (middleRow - ties[1]) * step.southward : 0;
    } else if (matrix.size() == 16) {
        step = {std::sqrt(matrix[0] * matrix[0] + matrix[4] * matrix[4]),
                std::sqrt(matrix[1] * matrix[1] + matrix[5] * matrix[5])};
        latitude = matrix[7] + middleRow * matrix[5];
        tags.isSouthUp = matrix[0] * matrix[5] > matrix[1] * matrix[4];
    } else {
        return;
    }
    const double unit = metresOfUnit(geoKeyOf(file, GeoKey::LinearUnit)).value_or(1);
    step = geoKeyOf(file, GeoKey::ModelType) == geographicModel
               ? Spacing::ofDegrees(step.eastward, step.southward, latitude)
               : Spacing{step.eastward * unit, step.southward * unit};
    if (step.eastward > 0 && step.southward > 0 && std::isfinite(step.eastward + step.southward))
        tags.spacing = step;
}

void readVerticalScale(const TiffFile &file, GeoTags &tags)
{
    pugi::xml_document metadata;
    metadata.load_string(file.text(GdalMetadata).toUtf8().constData());
    const auto item = [&](const char *role) {
        return metadata.first_child().find_child_by_attribute("Item", "role", role).text();
    };
    std::optional<double> unit = metresOfUnit(geoKeyOf(file, GeoKey::VerticalUnit));
    if (const QString name = item("unittype").get(); !unit && !name.isEmpty()) {
        unit = metresOfUnit(name);
        if (!unit)
            tags.warnings.append(Tr::tr("Its unit “%1” is no length that Silt knows.").arg(name));
    }
    if (!unit && metresOfUnit(geoKeyOf(file, GeoKey::LinearUnit)).value_or(1) < 1) {
        unit = metresOfUnit(geoKeyOf(file, GeoKey::LinearUnit));
        tags.warnings.append(Tr::tr("Its map is in feet, so its heights are taken for feet too."));
    }
    // pugixml's own conversion is avoided, as it follows the user's locale.
    const auto number = [&](const char *role, const char *missing) {
        return QByteArray(item(role).as_string(missing)).toDouble() * unit.value_or(1);
    };
    tags.scale = number("scale", "1");
    tags.offset = number("offset", "0");
}

} // namespace

GeoTags GeoTags::of(const TiffFile &file)
{
    GeoTags tags;
    readSpacing(file, tags);
    readVerticalScale(file, tags);
    bool isNumber = false;
    if (const double marker = file.text(GdalNoData).toDouble(&isNumber); isNumber)
        tags.noData = static_cast<float>(marker);
    return tags;
}

} // namespace silt
