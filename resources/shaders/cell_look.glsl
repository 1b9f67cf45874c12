// Appearance::lookOf() does the same. The constants in capitals come from the C++ source.

uniform usampler2D cells; // material, marks and timer
uniform sampler2D tints;
uniform sampler2D looks; // two rows a material: colour with opacity, then the light given off

uvec3 cellAt(ivec2 place)
{
    return texelFetch(cells, place, 0).xyz;
}

bool isBurning(uvec3 cell)
{
    return (cell.y & BURNING) != 0u;
}

ivec2 lookOf(uvec3 cell)
{
    uint column = cell.z == 0u ? cell.y & SHADE
                               : (isBurning(cell) ? BURNING_COLUMN : AGEING_COLUMN) + cell.z;
    return ivec2(column, cell.x * 2u);
}

vec4 colourAt(ivec2 place)
{
    uvec3 cell = cellAt(place);
    if ((cell.y & TINTED) != 0u && !isBurning(cell))
        return vec4(texelFetch(tints, place, 0).rgb, 1);
    return texelFetch(looks, lookOf(cell), 0);
}

vec3 lightAt(ivec2 place)
{
    return texelFetch(looks, lookOf(cellAt(place)) + ivec2(0, 1), 0).rgb;
}
