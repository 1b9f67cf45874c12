#include "app/library/guard.h"

#include <cstdio>

namespace silt::library {

void report(silt_error_code code, const char *message, silt_error *error)
{
    if (!error)
        return;
    error->code = code;
    std::snprintf(error->message, sizeof error->message, "%s", message);
}

void require(bool holds, const char *otherwise)
{
    if (!holds)
        throw Failure{.message = otherwise};
}

Box boxOf(silt_box box)
{
    constexpr std::int64_t far = 1 << 29;
    require(box.width >= 0 && box.height >= 0, "the box has a negative size");
    require(std::max<std::int64_t>({std::llabs(box.x), std::llabs(box.y), box.width, box.height})
                <= far,
            "the box is too large, or too far away");
    return {{box.x, box.y}, {box.width, box.height}};
}

Box boxWithin(silt_box box, Size world)
{
    const Box cells = boxOf(box);
    require(cells.isEmpty() || (cells & Box{{}, world}) == cells,
            "the box reaches beyond the world");
    return cells;
}

} // namespace silt::library
