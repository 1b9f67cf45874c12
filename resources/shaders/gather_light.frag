// Estimates the light that each block of cells gives off, from four of its cells.

uniform vec2 firstCell;
uniform float blockSide;

out vec4 result;

void main()
{
    vec2 centre = firstCell + gl_FragCoord.xy * blockSide;
    vec3 light = vec3(0);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 offset = (vec2(corner & 1, corner >> 1) - 0.5) * blockSide / 2;
        light += lightAt(clamp(ivec2(centre + offset), ivec2(0), textureSize(cells, 0) - 1));
    }
    result = vec4(light / 4, 1);
}
