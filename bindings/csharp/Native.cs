using System;
using System.Runtime.InteropServices;

namespace Camber
{
    /// <summary>camber.h. Text goes in as UTF-8 bytes that end with a zero.</summary>
    internal static class Native
    {
        private const string Library = "camber";
        private const CallingConvention C = CallingConvention.Cdecl;

        [StructLayout(LayoutKind.Sequential)]
        internal struct Event
        {
            public double Time;
            public int Type;
            public int Node;
            public IntPtr Name;
            public IntPtr Data;
            public int Copy;
        }

        internal sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                camber_scene_free(handle);
                return true;
            }
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern Handle camber_scene_load(byte[] json, UIntPtr size, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void camber_scene_free(IntPtr scene);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void camber_scene_advance(Handle scene, double seconds);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void camber_scene_seek(Handle scene, double time);
        [DllImport(Library, CallingConvention = C)]
        internal static extern double camber_scene_time(Handle scene);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_event(Handle scene, int index, out Event found);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_find(Handle scene, byte[] path);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_node_count(Handle scene);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr camber_scene_name(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_parent(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr camber_scene_metadata(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_copy_count(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_copy(Handle scene, int node, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_visible(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void camber_scene_transform(Handle scene, int node, [Out] double[] columns);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_channel(Handle scene, int node, byte[] name, out double value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_field_of_view(Handle scene, int camera, out double value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_closest(Handle scene, int path, ref Vector world, [Out] double[] found);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_route(Handle scene, ref Vector from, ref Vector to, out double length, [Out] Leg[] legs, int room);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_get(Handle scene, int node, byte[] property, out double value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_set(Handle scene, int node, byte[] property, double value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_set_position(Handle scene, int node, ref Vector world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_spawn(Handle scene, int node);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int camber_scene_remove(Handle scene, int follower);
    }
}
