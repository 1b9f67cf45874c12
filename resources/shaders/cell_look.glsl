// This must match Appearance::lookOf(). The constants in capitals come from the C++ source.

uniform usampler2D cells; // material, marks, timer and incandescence
uniform sampler2D tints;
// Each material has two rows. The first holds its colour and opacity, and the second the light that
// it gives off and whether heat shows on it.
uniform sampler2D looks;

bool isBurning(uvec4 cell)
{
    return (cell.y & BURNING) != 0u;
}

ivec2 lookOf(uvec4 cell)
{
    uint column = cell.z == 0u ? cell.y & SHADE
                               : (isBurning(cell) ? BURNING_COLUMN : AGEING_COLUMN) + cell.z;
    return ivec2(column, cell.x * 2u);
}

// Finds a cell's overlay in `looks`: a spark, or else the glow of its heat. Column 0 means no
// overlay.
ivec2 overlayOf(uvec4 cell)
{
    uint charge = cell.z == 0u ? cell.y / CHARGE_UNIT : 0u;
    bool glows = cell.w > 0u && texelFetch(looks, ivec2(0, cell.x * 2u + 1u), 0).a > 0.5;
    uint column = charge > 0u ? CHARGE_COLUMN + charge : (glows ? cell.w : 0u);
    return ivec2(isBurning(cell) ? 0u : column, textureSize(looks, 0).y - 2);
}

vec4 colourAt(ivec2 place)
{
    uvec4 cell = texelFetch(cells, place, 0);
    vec4 own = (cell.y & TINTED) != 0u && !isBurning(cell)
                   ? vec4(texelFetch(tints, place, 0).rgb, 1)
                   : texelFetch(looks, lookOf(cell), 0);
    vec4 over = texelFetch(looks, overlayOf(cell), 0);
    return vec4(mix(own.rgb, over.rgb, over.a), max(own.a, over.a));
}

vec3 lightAt(ivec2 place)
{
    uvec4 cell = texelFetch(cells, place, 0);
    return max(texelFetch(looks, lookOf(cell) + ivec2(0, 1), 0).rgb,
               texelFetch(looks, overlayOf(cell) + ivec2(0, 1), 0).rgb);
}
