// Enlarges each pixel of a buffer to a sharp square, from the upper left, and adds the outline.

uniform sampler2D source; // its alpha is the reciprocal of depth, negated where there is no outline
uniform int side;
uniform int height;
uniform float outlining; // the focal length in the buffer's pixels, or 0 for no outline

out vec4 colour;

vec4 at(ivec2 pixel)
{
    ivec2 last = textureSize(source, 0) - 1;
    return texelFetch(source, clamp(ivec2(pixel.x, last.y - pixel.y), ivec2(0), last), 0);
}

bool isEdgeAlong(ivec2 pixel, ivec2 way)
{
    float own = at(pixel).a;
    float gap = 6.0 * own / outlining;
    return 2.0 * own - abs(at(pixel + way).a) - abs(at(pixel - way).a) > gap
        && max(at(pixel + 4 * way).a, at(pixel - 4 * way).a) > own - gap;
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.x, float(height) - gl_FragCoord.y) / side;
    vec4 own = at(pixel);
    colour = vec4(own.rgb, 1);
    if (outlining > 0.0 && own.a > 0.0 && (isEdgeAlong(pixel, ivec2(1, 0)) || isEdgeAlong(pixel, ivec2(0, 1))))
        colour.rgb *= 0.302;
}
