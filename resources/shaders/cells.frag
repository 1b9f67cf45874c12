// Scales the picture of a cell world to the screen, by the same rule as FlatCamera::cellAt().

uniform sampler2D picture;
uniform vec2 firstPixel; // the picture's corner, in its own pixels from the world's
uniform vec2 origin; // the world's upper left corner, in OpenGL's pixels, which count from below
uniform float zoom;  // the screen's pixels for each of the picture's

out vec4 result;

void main()
{
    ivec2 pixel = ivec2(floor((gl_FragCoord.xy - origin) * vec2(1, -1) / zoom) - firstPixel);
    result = texelFetch(picture, clamp(pixel, ivec2(0), textureSize(picture, 0) - 1), 0);
}
