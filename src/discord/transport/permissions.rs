//! Working out what someone may do in a channel, as Discord does.

use serenity::all::{PermissionOverwrite, PermissionOverwriteType, Permissions};

/// What a channel allows or denies one role or member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overwrite {
    pub id: u64,
    pub is_member: bool,
    pub allows: Permissions,
    pub denies: Permissions,
}

/// A channel's overwrites, as far as they concern these permissions.
pub fn overwrites(all: &[PermissionOverwrite], concerned: Permissions) -> Vec<Overwrite> {
    let read = |overwrite: &PermissionOverwrite| {
        let (id, is_member) = match overwrite.kind {
            PermissionOverwriteType::Member(user) => (user.get(), true),
            PermissionOverwriteType::Role(role) => (role.get(), false),
            _ => return None,
        };
        Some(Overwrite { id, is_member, allows: overwrite.allow & concerned, denies: overwrite.deny & concerned })
    };
    all.iter().filter(|it| (it.allow | it.deny).intersects(concerned)).filter_map(read).collect()
}

/// What becomes of a member's `base` permissions in a channel. The overwrites apply in order: everyone's, whose id is
/// the server's, then those of all the member's roles together, then the member's own.
pub fn in_channel(base: Permissions, overwrites: &[Overwrite], server: u64, roles: &[u64], user: u64) -> Permissions {
    [&[server], roles, &[user]].into_iter().fold(base, |granted, ids| {
        let named = || overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id));
        named().fold(named().fold(granted, |granted, it| granted - it.denies), |granted, it| granted | it.allows)
    })
}
