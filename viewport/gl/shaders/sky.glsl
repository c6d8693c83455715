VARYING vec3 ray;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main()
{
    // An orthographic view has no horizon, and gets the gradient of looking a little down.
    ray = viewForward.w > 0.0 ? viewForward.xyz + corner.x * viewRight.xyz + corner.y * viewUp.xyz
                              : vec3(1.0, 0.3 * corner.y - 0.45, 0.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
uniform vec4 top;
uniform vec4 bottom;

void main()
{
    float rise = ray.y * inversesqrt(dot(ray, ray));
    float glow = 1.0 - abs(rise);
    glow *= glow;
    vec3 color = mix(rise > 0.0 ? top.rgb : bottom.rgb, haze.rgb, glow * glow);
    // A dark gradient spans few 8-bit values; dither hides the steps between them.
    float dither = fract(dot(gl_FragCoord.xy - viewport.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(color + dither / 255.0, 1.0);
}
#endif
