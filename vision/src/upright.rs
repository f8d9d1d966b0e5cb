//! Tells from its digits which way up a grid is, and whether a phone's front camera has mirrored it.

use crate::{
    mesh::Mesh,
    network::Verdict,
    patch::{self, Patch, contrast_of},
};

/// The number of cells that vote. They are those with the strongest ink.
const VOTERS: usize = 12;
/// In log odds. No one digit outvotes several.
const LOUDEST_VOTE: f32 = 6.0;
/// The mean vote that needs no comparison. An 8 or a 1 looks upright in other ways too.
const PLAINLY_UPRIGHT: f32 = 5.0;

/// The mesh turned the right way up, unless it is so already.
pub(crate) fn correction(mesh: &Mesh, patches: &[Patch]) -> Option<Mesh> {
    let mut ranked: Vec<_> = patches
        .iter()
        .map(|patch| (contrast_of(patch), patch))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Pencil marks and the edges of shadows can be as strong as digits.
    let digits = ranked
        .iter()
        .map(|(_, patch)| **patch)
        .filter(|patch| Verdict::of(patch).is_digit());
    let mut voters: Vec<_> = digits.take(VOTERS).collect();
    let mut mesh = mesh.clone();
    let mut best_vote = vote(&voters);
    let mut best_mesh = None;
    for way in 1..8 {
        if best_vote >= PLAINLY_UPRIGHT {
            break;
        }
        if way == 4 {
            mesh = mesh.mirrored();
            voters = voters.iter().map(patch::mirrored).collect();
        } else {
            mesh = mesh.turned();
            voters = voters.iter().map(patch::turned).collect();
        }
        let vote = vote(&voters);
        if vote > best_vote {
            best_vote = vote;
            best_mesh = Some(mesh.clone());
        }
    }
    best_mesh
}

fn vote(voters: &[Patch]) -> f32 {
    let digits = voters.iter().map(Verdict::of).filter(Verdict::is_digit);
    let votes = digits.map(|verdict| -verdict.turned().clamp(-LOUDEST_VOTE, LOUDEST_VOTE));
    votes.sum::<f32>() / VOTERS as f32
}
