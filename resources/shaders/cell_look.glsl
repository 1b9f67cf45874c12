// Appearance::lookOf() does the same. The constants in capitals come from the C++ source.

uniform usampler2D cells; // material, marks, timer and incandescence
uniform sampler2D tints;
// Two rows a material: colour with opacity, then the light given off with whether heat shows on it.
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

// What is laid over it: a spark, or else the glow of its heat. Column 0 is nothing.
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
