uniform vec2 origin; // the world's upper left corner, in OpenGL's pixels, which count from below
uniform float zoom;
uniform vec3 backdrop;

uniform sampler2D glow;
uniform vec2 glowFirstCell;
uniform vec2 glowCells;

out vec4 result;

vec3 shownAt(vec2 place)
{
    vec4 colour = colourAt(clamp(ivec2(place), ivec2(0), textureSize(cells, 0) - 1));
    return mix(backdrop, colour.rgb, colour.a);
}

void main()
{
    vec2 place = (gl_FragCoord.xy - origin) * vec2(1, -1) / zoom;
#ifdef ZOOMED_OUT
    // Several cells share a pixel, and showing just one of them would shimmer.
    vec2 quarter = vec2(0.25, -0.25) / zoom;
    vec3 colour = (shownAt(place + quarter.xx) + shownAt(place + quarter.xy)
                   + shownAt(place + quarter.yx) + shownAt(place + quarter.yy)) / 4;
#else
    vec3 colour = shownAt(place);
#endif
    // Light brightens what is dark, and saturates rather than burning out what is bright.
    vec3 light = 1 - exp(-2.2 * texture(glow, (place - glowFirstCell) / glowCells).rgb);
    result = vec4(colour + light * (1 - colour) * (1 - 0.6 * max(colour.r, colour.g)), 1);
}
