// CELLS draws those of Snap, more boldly, and in two tones that show over any picture.
// In the plane's axes (u, v, normal), with the finest lines one unit apart.
uniform mat3 toPlane;
uniform vec4 eye; // w: one over the distance at which the grid has faded out.

VARYING vec3 rayStart; // From the eye.
VARYING vec3 rayStep;  // For each unit of depth.

#ifdef VERTEX
layout(location = 0) in vec2 corner;

uniform vec4 depths; // In the depth buffer, at each corner.

void main()
{
    vec3 across = corner.x * viewRight.xyz + corner.y * viewUp.xyz;
    rayStart = toPlane * across * (1.0 - viewForward.w);
    rayStep = toPlane * (viewForward.xyz + across * viewForward.w);
    gl_Position = vec4(corner, 2.0 * depths[gl_VertexID] - 1.0, 1.0);
}
#else
uniform vec4 eyeInCell; // Within one of the coarsest cells, which keeps the numbers small.
uniform vec4 lineColor;
uniform vec4 uColor;
uniform vec4 vColor;

// Lines of four spacings across one axis. Each grows stronger as it spreads out on screen, so
// zooming never makes one pop.
float lines(float at, float pixels)
{
#ifdef CELLS
    const vec4 spacing = vec4(1.0, 4.0, 16.0, 64.0);
#else
    const vec4 spacing = vec4(1.0, 10.0, 100.0, 1000.0);
#endif
    vec4 apart = spacing * pixels;
    vec4 away = abs(fract(at * (1.0 / spacing) + 0.5) - 0.5) * apart;
    apart *= 1.0 / lens.z;
    vec4 strength = 0.5 * clamp(apart * (1.0 / 35.0) - 0.2, 0.0, 1.0)
                    + 0.5 * clamp(apart * (1.0 / 300.0) - 0.2, 0.0, 1.0);
#ifdef CELLS
    strength = 0.7 * clamp(apart * (1.0 / 12.0) - 0.5, 0.0, 1.0)
               + 0.3 * clamp(apart * (1.0 / 200.0) - 0.2, 0.0, 1.0);
#endif
    vec4 ink = strength * clamp(0.5 * lens.z + 0.5 - away, 0.0, 1.0);
    return max(max(ink.x, ink.y), max(ink.z, ink.w));
}

void main()
{
    float depth = -(eye.z + rayStart.z) / rayStep.z;
    vec2 at = rayStart.xy + depth * rayStep.xy;
    vec2 alongX = dFdx(at);
    vec2 alongY = dFdy(at);
    vec2 pixels = inversesqrt(alongX * alongX + alongY * alongY + 1e-20);

    vec2 inCell = at + eyeInCell.xy;
    vec4 color = premultiplied(lineColor)
                 * max(lines(inCell.x, pixels.x), lines(inCell.y, pixels.y));
#ifdef CELLS
    vec2 beside = inCell - lens.z / pixels;
    color = vec4(0.30) * max(lines(inCell.x, pixels.x), lines(inCell.y, pixels.y));
    color.a += 0.30 * max(lines(beside.x, pixels.x), lines(beside.y, pixels.y));
#endif
    vec2 onAxis = clamp(0.65 * lens.z + 0.5 - abs(at + eye.xy) * pixels, 0.0, 1.0);
    color = mix(color, premultiplied(uColor), onAxis.y * sign(uColor.a));
    color = mix(color, premultiplied(vColor), onAxis.x * sign(vColor.a));

    float fade = max(1.0 - length(at * eye.w), 0.0);
    result = depth >= viewRight.w && depth <= viewUp.w ? color * (fade * fade) : vec4(0.0);
}
#endif
