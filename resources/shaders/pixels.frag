// Enlarges each pixel of a buffer to a sharp square, from the upper left, and adds the outline.

uniform sampler2D source; // its alpha is the reciprocal of depth
uniform int side;
uniform int height;
uniform float outlining; // the focal length in the buffer's pixels, or 0 for no outline

out vec4 colour;

vec4 at(ivec2 pixel)
{
    ivec2 last = textureSize(source, 0) - 1;
    return texelFetch(source, clamp(ivec2(pixel.x, last.y - pixel.y), ivec2(0), last), 0);
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.x, float(height) - gl_FragCoord.y) / side;
    vec4 own = at(pixel);
    colour = vec4(own.rgb, 1);
    if (outlining > 0.0) {
        float across = at(pixel + ivec2(1, 0)).a + at(pixel - ivec2(1, 0)).a;
        float down = at(pixel + ivec2(0, 1)).a + at(pixel - ivec2(0, 1)).a;
        if ((2.0 * own.a - min(across, down)) * outlining > 6.0 * own.a)
            colour.rgb *= 0.302;
    }
}
